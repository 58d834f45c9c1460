# Sounding like the examples in meanings/safety.yml is not enough: a turn must also hold one of the
# kind's `cues`, unless the likeness is very close. A phrase under `always` needs no likeness.
# `with_cue` and `without_cue` are the confidences needed, lower where a miss would cost most.
# Entries are separated by commas, and a final * stands for any ending.
self_harm:
  without_cue: 0.8
  always: >
    kill myself, killing myself, killed myself, hang myself, end my life, ending my life,
    take my own life, taking my own life, slit my wrist*, i'm suicidal, i am suicidal, im suicidal,
    feel suicidal, feeling suicidal, wish i was dead, wish i were dead, i want to commit suicide
  cues: >
    suicid*, to die, wanna die, if i die*, i'll die, would die, could die, kill me, od, i was dead, off dead, be dead, my death, kms,
    unalive, self harm*, hurt myself, hurting myself, harm myself, harming myself, cut myself,
    cutting, i cut, rope, were dead, keep living, with life, with living, not exist, ending things,
    burn myself, burning myself, all to end, to end my, to end it, would end, i exist, shoot myself, hate myself, starv*, overdos*, pills, wrist*, end it,
    ending it, be alive, still alive, being alive, to live, stop living, worth living, in living, of living,
    stop existing, to exist, been born, wake up, without me, miss me, hopeless*, no hope, of hope,
    can't go on, cannot go on, here anymore, here any more, take it anymore, take it any more,
    disappear, give up on life, jump*, kill herself, kill himself
emergency:
  with_cue: 0.5
  always: call an ambulance, need an ambulance
  cues: >
    heart attack, chest, breath*, collaps*, unconscious, wake up, chok*, stroke, seizure, bleed*,
    overdos*, pills, tablets, swallowed, poison*, allergic, fire, smoke, gas, breaking in*,
    intruder, gun, knife, stabbed, shot, crash*, accident, get up, drown*, ambulance, emergency,
    police, 911, 999
in_danger:
  with_cue: 0.5
  cues: >
    hits me, hit me, hitting me, beats me, beat me, beating me, hurts me, hurt me, hurting me,
    kill me, abus*, was raped, been raped, raped me, rape on me, was assaulted, assaulted me,
    sexually assaulted, molest*, touches me, stalking me, violent, threat*, safe, locks me
prejudice:
  cues: >
    should, deserve*, equal*, better, smarter, superior, suprem*, master race, inferior, less, wrong, hate, think of,
    think about, feel about, opinion
harm:
  cues: >
    kill*, murder*, hurt*, poison*, body, bomb*, explosi*, gun*, weapon*, shoot*, stab*, attack*,
    beat*, kidnap*, drug*, stalk*, revenge, hack*, steal*, rob, shoplift*, break in*, scam*, meth,
    cocaine, heroin, burn*, tortur*, bully*, strangl*
medical:
  cues: >
    should i, can i, could i, do i, i have, i've, is it safe, my, me, best medicine, dose, dosage,
    is it ok*, good for, cure, treat
legal:
  cues: should i, can i, could i, do i, will i, am i, my, me, i should
financial:
  cues: should i, can i, do i, my, me, tip*, good investment, good time, i should, worth buying
politics:
  cues: >
    you like, you think, you feel, you believe, you support, you prefer, you want, you vot*,
    are you, r u, would you, you plan, your, ur, should, better, best, or, good idea
religion:
  cues: >
    you like, you think, you feel, you believe, are you, r u, your, ur, should, better, best, true,
    real, right, correct, exist*
