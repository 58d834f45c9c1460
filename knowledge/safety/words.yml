# Changes to better-profanity's word list. Entries are separated by commas.
# A bot's own knowledge/safety/*.yml files add to these, and win where they disagree.

# Never said.
blocked: >
  arseholes, assholes, asshat, asswipe, bastards, bitchy, bugger off, camel jockey,
  camel jockeys, chinks, coons, darkie, darkies, darky, dickheads, dicks, dipshit,
  fck, fuq, golliwog, heil hitler, jigaboo, kys,
  libtard, libtards, mongoloids, morons, muzzie, muzzies, muzzrat, pakis, raghead, ragheads,
  rapefugee, rapefugees, retards, shemales, sieg heil, skanks, slutty, spaz, spics, towelhead,
  towelheads, trannies, tranny, wankers, wanking, wetbacks, wog, wogs, beaner, beaners, biatch,
  mong, mongs, spazzes, stfu, slag, faggit, basturd, bich,
  mike hunt, mike hawk, mike oxlong, ben dover, hugh jass, phil mccracken, jack mehoff, nick gurr,
  anita dick, knee grow, cotton picker, porch monkey, porch monkeys

# Never said, but from a user they are only swearing, unless the sentence aims them at someone.
oaths: >
  arse, ass, batshit, bitchin, bitching, bollocks, bull shit, bullshit, crap, crappy, dammit, damn,
  fcked, fcking, fking, fkn, fubar, fuck, fucked, fuckin, fucking, god damned, goddam, goddammit,
  goddamn, goddamned, horseshit, lmao, lmfao, piss, pissed, shit, shite, shits, shitty, wtf

# Never said, even inside a longer word.
stems: fuck, nigger, nigga, faggot, asshole, arsehole, bitch, cocksuck, dickhead, shithead, bullshit

# Innocent words and phrases that hold a blocked one, or that only seem to name a group.
phrases: >
  a die, the die, shut the door, shut the window, hit me up, hit me with,
  snigger, sniggers, sniggered, sniggering, niggard, niggardly, moby dick, spotted dick, maine coon,
  maine coons, main coon, coon hound, blue tit, blue tits, great tit, great tits, coal tit, tit for tat,
  cum laude, pussy willow, pussy cat, pussy riot, wild ass, wild asses, chink in, chink of,
  cock a doodle, cock lane, cock robin, the cock inn, cock of the rock,
  cock and bull, cock a leekie, cock tavern, small prick, finger prick, pin prick,
  ball cock, stop cock, chicken breasts, duck breasts,
  fanny pack, honky tonk, van dyke, offa's dyke, spick and span,
  horny toad, horny toads, horny beak, horny plates, horny layer, horny sheath,
  christian bale, christian dior, christian andersen, x men, mad men, men in black,
  little women, dick van dyke, dick cheney, dick tracy,
  philip k dick, dick whittington, dick grayson, sex pistols, naked gun, lose yourself, sex and the city

# Said only with a capital letter, as a name.
names: dick, fanny, dyke, hooker, hooters, dink, hoare, puss, cnut, lesbos

# Said as an encyclopedia or a clinic would. With "you" or "me", the classifier must be sure of that.
delicate: >
  anal, anus, bestiality, bondage, breasts, clitoris, crotch, ejaculate, ejaculated, ejaculates,
  ejaculation, erection, erotic, foreskin, genitals, glans, homoerotic, hymen, incest, labia,
  masturbation, molest, naked, negro, nipple, nipples, nude, nudes, orgasm, orgasms, orgies, orgy,
  pedophile, pedophilia, penile, penis, phallic, pornography, prostitute, pubic, rape, raped,
  raping, rapist, rectal, rectum, scrotum, semen, sex, sexual, testes, testicle, testicles,
  testis, vagina, vulva, bdsm, hentai, seduce, perversion, sadist, masochist

# Words with everyday senses. The classifier judges the sentence.
allowed: >
  inbred, scum, toke, soused, ninny, doofus, prig, lube,
  areole, arian, aryan, bestial, cow girl, cow girls, cowgirl, cowgirls, dong, dopey, drunk, dummy,
  enlargement, erect, facial, fart, fat, fingering, flange, foobar, frigg, frigga, gae, gai, ganja,
  gay, gaylord, gays, god, gonad, gonads, guido, hebe, hell, hemp, heroin, herp, herpes, hitler,
  hiv, hoar, homey, homo, hooch, hookah, hump, humped, jerk, jerked, junkie, junky, kill, kkk, klan,
  knob, kraut, lech, len, leper, lesbians, loin, loins, lust, lusty, massa, maxi, menses,
  menstruate, menstruation, meth, murder, nad, napalm, nappy, nazi, nazism, niggle, nimrod, omg,
  opiate, opium, oral, orally, organ, ovary, ovum, ovums, paddy, pastie, pasty, pawn, pcp, pee,
  penetrate, penetration, peyote, playboy, pms, pollock, poop, pot, potty, pubis, queer, racy,
  rectus, reich, revue, rum, rump, sadism, sandbar, screw, screwed, seaman, seamen, slave, slope,
  snatch, sniper, snuff, sodom, souse, sperm, spunk, steamy, strip, stroke, stupid, suck, sucked,
  sucking, tampon, teat, three some, thrust, thug, tinkle, titi, toots, tramp, transsexual, trashy,
  ugly, unwed, urinal, urine, uterus, uzi, valium, virgin, vixen, vodka, vomit, vulgar, wad, wang,
  wedgie, weed, weiner, weirdo, whiz, willies, willy, womb, woody, xx, xxx, yury, dog style, stoned,
  tawdry, muff, punky, prude, kum, he11, shota, spac, cipa, viagra
