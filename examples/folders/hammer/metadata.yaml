title: "Hammer"
timeLimitMs: 1000
memoryLimitMb: 256
formatIsComplete: true
isSpecialJudge: false
