home: .data
disabled_modules: [small_talk, samples]
