exact: "{{ asked }} is {{ result }}."
rounded: "{{ asked }} is about {{ result }}."
by_zero: Nothing can be divided by zero, so that one has no answer.
unlike: Those two measure different things, so I can't turn one into the other.
root: The square root of {{ base }}
square: "{{ base }} squared"
power: "{{ base }} to the power of {{ power }}"
