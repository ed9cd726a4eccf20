package ipc

import (
	"errors"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/sasl"
)

const (
	authenticationKey = "hadoop.security.authentication"
	protectionKey     = "hadoop.rpc.protection"
	fallbackKey       = "ipc.client.fallback-to-simple-auth-allowed"
	connectTimeoutKey = "ipc.client.connect.timeout"
	callTimeoutKey    = "ipc.client.rpc-timeout.ms"
	maxResponseKey    = "ipc.maximum.response.length"
	serviceByIPKey    = "hadoop.security.token.service.use_ip"
)

// settings are what a Dialer takes from the configuration.
type settings struct {
	protection     []sasl.Protection // in order of preference
	fallback       bool
	connectTimeout time.Duration // none if 0
	callTimeout    time.Duration // none if 0
	maxResponse    int
	serviceByIP    bool
}

func readSettings(c *conf.Configuration) (s settings, err error) {
	var errs [6]error
	s.protection, errs[0] = readProtection(c)
	s.fallback, errs[1] = c.GetBoolean(fallbackKey, false)
	s.connectTimeout, errs[2] = c.GetTimeDuration(connectTimeoutKey, 20*time.Second, time.Millisecond)
	s.callTimeout, errs[3] = c.GetTimeDuration(callTimeoutKey, 2*time.Minute, time.Millisecond)
	s.maxResponse, errs[4] = c.GetInt(maxResponseKey, 128<<20)
	s.serviceByIP, errs[5] = c.GetBoolean(serviceByIPKey, true)
	if s.maxResponse <= 0 { // no limit but that of a Java array
		s.maxResponse = 1<<31 - 1 - lengthSize
	}
	return s, errors.Join(errs[:]...)
}

func readProtection(c *conf.Configuration) ([]sasl.Protection, error) {
	names, err := c.GetTrimmedStrings(protectionKey, nil)
	if len(names) == 0 {
		return []sasl.Protection{sasl.Authentication}, err
	}
	levels := make([]sasl.Protection, len(names))
	for i, name := range names {
		if levels[i], err = sasl.ParseProtection(name); err != nil {
			return nil, &conf.ValueError{Name: protectionKey, Value: name, Err: err}
		}
	}
	return levels, nil
}
