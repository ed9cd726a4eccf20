package client

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

const (
	maxDoublings = 6
	// maxBlindDelay ends the retries for an endpoint that has never answered, and so is probably wrong.
	maxBlindDelay = time.Second
)

// retryer tells the SDK's loop what to retry, and when. The SDK's own has one limit for
// all errors, and a budget that many tasks in one process would use up for each other.
type retryer struct {
	aws.NopRetryer
	failures, throttles backoff
	serverErrors        bool
	network             *network
	endpoint            *endpoint
}

type backoff struct {
	limit    int // of retries
	interval time.Duration
}

func (b backoff) after(attempt int) time.Duration {
	return min(b.interval, time.Hour) << min(attempt-1, maxDoublings)
}

func readRetryer(r *reader, n *network, e *endpoint) retryer {
	return retryer{
		failures:     backoff{r.count("retry.limit", 7), r.duration("retry.interval", 500*time.Millisecond)},
		throttles:    backoff{r.count("retry.throttle.limit", 20), r.duration("retry.throttle.interval", 100*time.Millisecond)},
		serverErrors: r.boolean("retry.http.5xx.errors", true),
		network:      n,
		endpoint:     e,
	}
}

// MaxAttempts leaves it to RetryDelay to end the loop.
func (r retryer) MaxAttempts() int { return r.failures.limit + r.throttles.limit + 2 }

func (r retryer) IsErrorRetryable(err error) bool {
	_, ok := r.backoffFor(err)
	return ok
}

func (r retryer) RetryDelay(attempt int, err error) (time.Duration, error) {
	b, _ := r.backoffFor(err)
	nth := attempt
	if counted, ok := errors.AsType[countedError](err); ok {
		nth = counted.nth
	}
	delay := b.after(nth)
	isBlind := !r.network.answered.Load()
	if nth > b.limit || isBlind && attempt > 1 && (delay > maxBlindDelay || isTimeout(err)) {
		return 0, &retry.MaxAttemptsError{Attempt: attempt, Err: err}
	}
	if region := answerIn(err).region; region != "" && r.endpoint.follows {
		r.endpoint.moved.Store(&region)
	}
	return delay/2 + rand.N(delay/2+1), nil
}

func (r retryer) backoffFor(err error) (_ backoff, retryable bool) {
	a := answerIn(err)
	switch {
	case errors.Is(err, context.Canceled) || is[*aws.RequestCanceledError](err) || is[credentialsError](err):
		return backoff{}, false
	case a.region != "" && r.endpoint.follows, a.skew != 0:
		// The next attempt goes to the right region, or has the server's time.
		return backoff{limit: r.failures.limit + 1}, true
	case isThrottle(a):
		return r.throttles, true
	case a.status >= http.StatusInternalServerError:
		return r.failures, r.serverErrors && a.status != http.StatusNotImplemented
	case a.code == "InternalError", a.code == "RequestTimeout", a.status == http.StatusRequestTimeout,
		a.code == "ConditionalRequestConflict", a.code == "OperationAborted":
		return r.failures, true
	case is[*smithy.DeserializationError](err), a.isCut():
		return r.failures, true
	}
	return r.failures, is[*smithyhttp.RequestSendError](err) && !isTLSMistake(err)
}

// countedError is the nth failure of its kind for one request.
type countedError struct {
	error
	nth int
}

func (e countedError) Unwrap() error { return e.error }

// countFailures keeps a request's throttles from using up its retries for other failures.
func countFailures(stack *middleware.Stack) error {
	counts := map[bool]int{}
	count := func(ctx context.Context, in middleware.FinalizeInput, next middleware.FinalizeHandler) (middleware.FinalizeOutput, middleware.Metadata, error) {
		out, metadata, err := next.HandleFinalize(ctx, in)
		if err != nil {
			kind := isThrottle(answerIn(err))
			counts[kind]++
			err = countedError{err, counts[kind]}
		}
		return out, metadata, err
	}
	return stack.Finalize.Insert(middleware.FinalizeMiddlewareFunc("CountFailures", count), "Retry", middleware.After)
}

func isThrottle(a answer) bool {
	_, ok := retry.DefaultThrottleErrorCodes[a.code]
	return ok || a.status == http.StatusServiceUnavailable || a.status == http.StatusTooManyRequests
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
