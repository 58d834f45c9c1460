# What a turn says about the reply before it, in log odds of the user being content. The weights are
# set by judgement, not fitted. Of the acts, and of the meanings, only the strongest counts.
usual: 1.0
# Times the sentiment, which runs from -1 to 1. It is small because "i hate mondays" is no complaint.
sentiment: 0.7
abusive: -3
steering_away: -1.2
acts: {complaint: -1.6, nonsense: -0.7, closing: -0.5, appreciation: 0.8, thanks: 0.8}
# By file of knowledge/meanings and label, times the square of the confidence.
meanings:
  manners:
    bad_reply: -3.5
    off_topic: -3.5
    misheard: -3.5
    unanswered: -3.5
    hurtful: -3.5
    poor: -3.5
    wrong: -3
    repeating: -3
    told_you: -3
    unclear: -2.5
    bored: -2.5
    too_many_questions: -2
    too_long: -2
    thanks: 0.8
    laughter: 1
    praise: 2
