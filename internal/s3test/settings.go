package s3test

import (
	"maps"
	"slices"

	"github.com/howdah-mr/howdah/conf"
)

// Settings returns what leads Howdah or Hadoop to the server. Retries hardly wait.
func (s *Server) Settings() map[string]string { return settings(s.Endpoint) }

// Configure sets the Settings in c.
func (s *Server) Configure(c *conf.Configuration) { configure(c, s.Settings()) }

// Options returns the Settings as -D arguments.
func (s *Server) Options() []string { return options(s.Settings()) }

// Settings returns what leads Howdah or Hadoop through the relay.
func (r *Relay) Settings() map[string]string { return settings(r.Endpoint) }

// Configure sets the Settings in c.
func (r *Relay) Configure(c *conf.Configuration) { configure(c, r.Settings()) }

// Options returns the Settings as -D arguments.
func (r *Relay) Options() []string { return options(r.Settings()) }

func settings(endpoint string) map[string]string {
	return map[string]string{
		"fs.s3a.endpoint":                 endpoint,
		"fs.s3a.endpoint.region":          Region,
		"fs.s3a.path.style.access":        "true",
		"fs.s3a.connection.ssl.enabled":   "false",
		"fs.s3a.access.key":               AccessKey,
		"fs.s3a.secret.key":               SecretKey,
		"fs.s3a.aws.credentials.provider": "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
		"fs.s3a.retry.interval":           "1ms",
		"fs.s3a.retry.throttle.interval":  "1ms",
	}
}

func configure(c *conf.Configuration, settings map[string]string) {
	for key, value := range settings {
		c.Set(key, value)
	}
}

func options(settings map[string]string) []string {
	var arguments []string
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		arguments = append(arguments, "-D", key+"="+settings[key])
	}
	return arguments
}
