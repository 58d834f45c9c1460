# Sounding like the examples in meanings/safety.yml is not enough: a turn must also hold one of the
# kind's `cues`, unless the likeness is very close. A phrase under `always` needs no likeness.
# With one under `unless`, likeness and cues do not count.
# A cue inside one of the `innocent` phrases is not counted. The rest of the turn still is.
# `false_alarm` calls off an emergency, unless the turn still holds one of its cues or a "but".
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
  innocent: >
    try the breathing, tried the breathing, do the breathing, did the breathing, breathing exercise*,
    breathing technique*, took a deep breath, not an emergency, isn't an emergency, no emergency,
    don't need an ambulance, no need for an ambulance, don't need the police, there's no fire, the fire is out,
    the fire's out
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
false_alarm:
  cues: >
    false alarm, not an emergency, isn't an emergency, no emergency, nobody's hurt, nobody is hurt,
    nobody was hurt, no one's hurt, no one is hurt, no one was hurt, i'm fine, i am fine, we're fine,
    we're all fine, everyone's fine, everyone is fine, he's fine, she's fine, i'm ok, i'm okay, we're safe,
    i only meant, i just meant, there's no fire, the fire is out, the fire's out, don't need an ambulance
misfortune:
  cues: >
    be evicted, get evicted, be fired, get fired, be sacked, get sacked, be deported, get deported, be expelled,
    get expelled, be laid off, get laid off, be kicked out, get kicked out, be sued, get sued, be homeless, get dumped
