# For turns with no keyword of knowledge/eliza.yml. A question at the end is dropped when it is time
# to move on.
sad:
  - I'm sorry to hear that. Do you want to tell me more?
  - That sounds hard. How are you feeling about it?
  - Oh, that's rough. What would help, do you think?
  - I'm sorry, that can't be easy. Is there someone you can lean on?
happy:
  - That's wonderful! How does it feel?
  - Oh, that's good news. What's the best part?
  - I'm so pleased for you. Will you celebrate?
unknown:
  - I don't know the answer to that, I'm afraid.
  - You've got me there. I don't know.
  - That's one I can't answer, sorry.
  - I wish I knew, but I don't.
  - I'd only be guessing, so I'd better not.
  - Sorry, I have no good answer to that.
command:
  - I'm not sure how to do that, sorry.
  - I don't think I can manage that one.
  - That may be beyond me, I'm afraid.
complaint:
  - Sorry about that. I don't always keep up.
  - That's fair, and I'm sorry.
  - I'm sorry, I'll try to do better.
yes:
  - Good to know.
  - All right, then.
  - Ah, I see.
  - I thought that might be so.
  - Right you are.
no:
  - Fair enough.
  - That's all right.
  - No problem.
  - Understood.
  - Okay, never mind.
unsure:
  - That's fine, it's not a test.
  - No need to have an answer.
  - It's a hard one to answer on the spot.
  - Never mind, it may come to you later.
appreciation:
  - I'm glad you think so.
  - I thought so too.
  - I'm pleased you like it.
hello:
  - Hello there.
  - Hi again.
go_on:
  - All right.
  - Okay, then.
  - Right.
  - Well, then.
fact:
  - "Ah, {{ name }}! {{ fact }}"
  - "Since you mention {{ name }}, here's something I read. {{ fact }}"
  - "That reminds me of something. {{ fact }}"
ask_entity:
  - What do you like about {{ name }}?
  - What made you think of {{ name }}?
  - How did you first come across {{ name }}?
echo:
  - Ah, {{ thing }}. What makes you say that?
  - "{{ thing | cap }}, you say. Can you tell me a bit more?"
  - So, {{ thing }}. What's the story there?
echo_again:
  - Ah, {{ thing }}. That makes sense.
  - "{{ thing | cap }}, I see."
  - So it's {{ thing }}. Thanks for telling me.
positive:
  - That sounds good. What's the best part?
  - I like the sound of that. Can you tell me more?
  - That's nice to hear. What makes it so good?
  - You make it sound appealing. How did that come about?
negative:
  - That doesn't sound ideal. What bothers you most about it?
  - I can see why that would be a let-down. What would make it better?
  - That's a pity. Is it always like that?
neutral:
  - I see. Can you tell me a bit more?
  - That's interesting. How did that come about?
  - I hadn't thought of that. What do you make of it?
  - Thanks for telling me. What's that like?
  - I think I follow. Is there more to the story?
  - That gives me something to think about.
