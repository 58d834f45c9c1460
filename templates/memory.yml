# How to say what is remembered of the user, by the key given to `turn.user.remember`.
name: Your name is {{ user }}.
pets: >-
  {% for kind, called in details.items() %}
  You have {{ kind | a }}{% if called %} called {{ called }}{% endif %}.
  {% endfor %}
film: You loved {{ details.name }}.
other: >-
  Under "{{ about }}" I noted
  {% for name, value in details.items() %}{{ name }}: {{ value }}{{ "." if loop.last else ", " }}{% endfor %}
restaurants: You were looking for a restaurant.
