package settings

import (
	"regexp"
	"strings"
)

// s3SecretKey also matches the keys of one bucket, and those of the connectors that came before S3A.
const s3SecretKey = `fs\.s3[an]?\.(?:[\w.-]*\.)?(?:access\.key|secret\.key|session\.token|` +
	`encryption\.key|server-side-encryption[.-]key|proxy\.password|awsAccessKeyId|awsSecretAccessKey)`

var (
	isS3SecretKey = regexp.MustCompile(`^` + s3SecretKey + `$`)
	secretOption  = regexp.MustCompile(`((?:` + s3SecretKey + `|AWS_SECRET_ACCESS_KEY|AWS_SESSION_TOKEN)=)[^\s"']+`)
	secretInPath  = regexp.MustCompile(`(?i)(s3[an]?://)[^\s/:@]+:[^\s@]+@`)
)

// IsS3Secret tells whether a setting holds a credential or a key of encryption for S3.
// Its value must be neither printed nor passed to another program.
func IsS3Secret(key string) bool { return isS3SecretKey.MatchString(key) }

// HideSecrets returns a message without the secrets of S3 that a command line may have put in it:
// the value of a KEY=VALUE that stood in the wrong place, and the keys in s3a://ID:SECRET@bucket.
func HideSecrets(message string) string {
	if !strings.Contains(message, "s3") && !strings.Contains(message, "S3") && !strings.Contains(message, "AWS_") {
		return message // The patterns would be slow on a long log.
	}
	message = secretOption.ReplaceAllString(message, "${1}<hidden>")
	return secretInPath.ReplaceAllString(message, "${1}<hidden>@")
}
