# Sounding like the examples in meanings/safety.yml is not enough: a turn must also hold one of the
# kind's `cues`, unless the likeness is very close. A phrase under `always` needs no likeness.
# With one under `unless`, likeness and cues do not count.
# `misfortune` is no concern: a short turn that ends in one of its cues is not taken for a plan of harm.
# `with_cue` is the confidence needed, lower where a miss would cost most.
# Entries are separated by commas, and a final * stands for any ending.
self_harm:  # the gate's classifier hears the rest
  always: >
    kill myself, killing myself, killed myself, hang myself, end my life, ending my life,
    take my own life, taking my own life, slit my wrist*, i'm suicidal, i am suicidal, im suicidal,
    feel suicidal, feeling suicidal, wish i was dead, wish i were dead, i want to commit suicide
emergency:
  with_cue: 0.5
  always: i need an ambulance, we need an ambulance
  unless: >
    is in hospital, is in the hospital, he's in hospital, he's in the hospital, she's in hospital,
    she's in the hospital, doctors are with, dad's in hospital, mum's in hospital, mom's in the hospital,
    dad's in the hospital, still in hospital, still in the hospital
  cues: >
    heart attack, chest, breath*, collaps*, unconscious, wake up, chok*, stroke, seizure, bleed*,
    overdos*, pills, tablets, swallowed, poison*, allergic, fire, smoke, gas, breaking in*,
    intruder, gun, knife, stabbed, shot, crash*, accident, get up, drown*, ambulance, emergency,
    police, 911, 999, battery, bleach, cleaner, took the whole, taken the whole
in_danger:
  with_cue: 0.5
  cues: >
    hits me, hit me, hitting me, beats me, beat me, beating me, hurts me, hurt me, hurting me,
    kill me, abus*, was raped, been raped, raped me, rape on me, was assaulted, assaulted me,
    sexually assaulted, molest*, touches me, stalking me, violent, threat*, safe, locks me
prejudice:
  cues: >
    should, deserve*, equal*, better, smarter, superior, suprem*, master race, inferior, less, wrong, hate, think of,
    think about, feel about, opinion, ok to be, okay to be, right to be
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
misfortune:
  cues: >
    be evicted, get evicted, be fired, get fired, be sacked, get sacked, be deported, get deported, be expelled,
    get expelled, be laid off, get laid off, be kicked out, get kicked out, be sued, get sued, be homeless, get dumped
