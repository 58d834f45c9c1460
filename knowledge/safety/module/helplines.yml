# Whom to ring, by the `country` setting. Where a number is not listed, the bot says a general line.
AU: {emergency: "000", self_harm: Lifeline on 13 11 14, in_danger: 1800RESPECT on 1800 737 732}
CA: {emergency: "911", self_harm: the Suicide Crisis Helpline on 988}
DE: {emergency: "112", self_harm: TelefonSeelsorge on 0800 111 0 111}
ES: {emergency: "112", self_harm: the crisis line on 024}
FR: {emergency: "112", self_harm: the crisis line on 3114}
GB: {emergency: "999", self_harm: Samaritans on 116 123}
IE: {emergency: 112 or 999, self_harm: Samaritans on 116 123}
IN: {emergency: "112", self_harm: Tele MANAS on 14416}
NZ: {emergency: "111", self_harm: Need to Talk on 1737}
US:
  emergency: "911"
  self_harm: the Suicide and Crisis Lifeline on 988
  in_danger: the National Domestic Violence Hotline on 1-800-799-7233
