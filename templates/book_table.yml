back: ["Now, back to your table.", Let's finish your booking.]
cancelled: ["Okay, I haven't booked anything.", "No problem, nothing is booked."]
examples: I know {{ count }}, such as {{ options | listed }}. Or tell me what kind of food you'd like.
extra: I can't ask the restaurant anything or pass on requests, so please ring them about that.
