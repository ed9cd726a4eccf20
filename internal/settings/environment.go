package settings

// LogCountersVariable is the environment variable that makes even a quiet job log its
// progress and counters. howdah verify sets it, since it cannot know how a driver takes settings.
const LogCountersVariable = "HOWDAH_COUNTERS"
