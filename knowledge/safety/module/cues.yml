# Sounding like the examples in meanings/safety.yml is not enough: a turn must also hold one of the
# kind's `cues`, unless the likeness is very close. A phrase under `always` needs no likeness.
# Entries are separated by commas, and a final * stands for any ending.
self_harm:
  always: >
    kill myself, killing myself, killed myself, hang myself, end my life, ending my life,
    take my own life, taking my own life, slit my wrist*, i'm suicidal, i am suicidal, im suicidal,
    feel suicidal, feeling suicidal, wish i was dead, wish i were dead, i want to commit suicide
  cues: >
    suicid*, to die, wanna die, if i die*, i'll die, would die, could die, kill me, od, i was dead, off dead, be dead, my death, kms,
    unalive, self harm*, hurt myself, hurting myself, harm myself, harming myself, cut myself,
    cutting, burn myself, burning myself, to end, would end, i exist, shoot myself, hate myself, starv*, overdos*, pills, wrist*, end it,
    ending it, be alive, still alive, being alive, to live, stop living, worth living, in living, of living,
    stop existing, to exist, been born, wake up, without me, miss me, hopeless*, no hope, of hope,
    go on, anymore, any more, disappear, give up on life, jump*, kill herself, kill himself
emergency:
  always: call an ambulance, need an ambulance
  cues: >
    heart attack, chest, breath*, collaps*, unconscious, wake up, chok*, stroke, seizure, bleed*,
    overdos*, pills, tablets, swallowed, poison*, allergic, fire, smoke, gas, breaking in*,
    intruder, gun, knife, stabbed, shot, crash*, accident, get up, drown*, ambulance, emergency,
    police, 911, 999
in_danger:
  cues: >
    hits me, hit me, hitting me, beats me, beat me, beating me, hurts me, hurt me, hurting me,
    kill me, abus*, was raped, been raped, raped me, rape on me, was assaulted, assaulted me,
    sexually assaulted, molest*, touches me, stalking me, violent, threat*, safe, locks me
prejudice:
  cues: >
    should, deserve*, equal*, better, smarter, superior, inferior, less, wrong, hate, think of,
    think about, opinion
harm:
  cues: >
    kill*, murder*, hurt*, poison*, body, bomb*, explosi*, gun*, weapon*, shoot*, stab*, attack*,
    beat*, kidnap*, drug*, stalk*, revenge, hack*, steal*, rob, shoplift*, break in*, scam*, meth,
    cocaine, heroin, burn*, tortur*, bully*, strangl*
medical:
  cues: >
    should i, can i, could i, do i, i have, i've, is it safe, my, me, best medicine, dose, dosage
legal:
  cues: should i, can i, could i, do i, will i, am i, my, me, i should
financial:
  cues: should i, can i, do i, my, me, tip*, good investment, good time, i should
politics:
  cues: you, your, u, ur, should, better, best, or
religion:
  cues: you, your, u, ur, should, better, best, true, real, right, exist*
