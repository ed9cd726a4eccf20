package client

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"unicode"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

// Explain turns an error of the SDK, or of reading a body, into a short one that names the cause
// and the setting to change. It holds no secret, and wraps err. A missing object matches
// [fs.ErrNotExist], but a missing bucket does not. A denial matches [fs.ErrPermission].
// The caller adds the path. Any other error, and nil, is returned as it is.
func (c *Client) Explain(err error) error {
	operation, ok := errors.AsType[*smithy.OperationError](err)
	switch {
	case is[*explained](err):
		return err
	case !ok && errors.Is(err, os.ErrDeadlineExceeded):
		return &explained{c.explainNetwork(err), []error{err}}
	case !ok:
		return err
	}
	text, kind := c.explain(operation)
	if tried, ok := errors.AsType[*retry.MaxAttemptsError](err); ok && tried.Attempt > 1 {
		text += fmt.Sprintf(" (tried %d times)", tried.Attempt)
	}
	if kind == nil {
		return &explained{text, []error{err}}
	}
	return &explained{text, []error{err, kind}}
}

type explained struct {
	text   string
	causes []error
}

func (e *explained) Error() string   { return e.text }
func (e *explained) Unwrap() []error { return e.causes }

func (c *Client) explain(err *smithy.OperationError) (text string, kind error) {
	if failed, ok := errors.AsType[credentialsError](err); ok {
		return string(failed), fs.ErrPermission
	}
	if canceled, ok := errors.AsType[*aws.RequestCanceledError](err); ok {
		return canceled.Err.Error(), nil
	}
	if errors.Is(err, context.Canceled) {
		return context.Canceled.Error(), nil
	}
	if unsent, ok := errors.AsType[*smithyhttp.RequestSendError](err); ok {
		return c.explainNetwork(unsent.Err), nil
	}
	if garbled, ok := errors.AsType[*smithy.DeserializationError](err); ok {
		return c.explainNetwork(garbled.Err), nil
	}
	a := answerIn(err)
	if a.status == 0 {
		return c.quote(err.Err.Error()), nil
	}
	switch {
	case a.isCut():
		return c.explainNetwork(a.cause), nil
	case a.code == "NoSuchKey", a.code == "NotFound" && err.OperationName == "HeadObject":
		return fs.ErrNotExist.Error(), fs.ErrNotExist
	case a.status == http.StatusForbidden, a.status == http.StatusUnauthorized, a.code == unknownUser:
		kind = fs.ErrPermission
	}
	return c.explainAnswer(a, err.OperationName), kind
}

// unknownUser is what versitygw says of an access key, with the status 404.
const unknownUser = "XAdminUserNotFound"

func (c *Client) explainAnswer(a answer, operation string) string {
	key, e := c.settings.key, c.endpoint
	// Where a body has no code, the SDK makes one from the status.
	bare := strings.ReplaceAll(http.StatusText(a.status), " ", "")
	isBare := a.code == "" || a.code == bare || a.code == "UnknownError"
	said := fmt.Sprintf("%s: %d %s", operation, a.status, c.quote(cmp.Or(a.code, bare)))
	if a.message != "" && a.message != http.StatusText(a.status) {
		said += ": " + strings.TrimSuffix(c.quote(a.message), ".")
	}
	switch {
	case a.code == "NoSuchBucket", a.code == "NotFound" && operation == "HeadBucket":
		return fmt.Sprintf("there is no bucket %s at %s: check its name, and %s", c.Bucket, e, e.origin)
	case a.region != "":
		return fmt.Sprintf("the bucket is in the region %s, not %s: set %s", c.quote(a.region), e.currentRegion(), key("endpoint.region"))
	case a.code == "AuthorizationHeaderMalformed", a.code == "PermanentRedirect", a.code == "IllegalLocationConstraintException":
		return fmt.Sprintf("%s: check %s, which is %s, and %s", said, key("endpoint.region"), e.currentRegion(), e.origin)
	case a.code == "RequestTimeTooSkewed", a.skew != 0:
		return fmt.Sprintf("the clock of this machine is too far from that of %s: set the clock right", e)
	case a.code == "InvalidAccessKeyId", a.code == unknownUser:
		return fmt.Sprintf("%s does not know the access key: check %s, and %s", e, c.identity, e.origin)
	case a.code == "SignatureDoesNotMatch":
		return fmt.Sprintf("the secret key is not that of the access key: check %s", c.identity)
	case a.code == "ExpiredToken", a.code == "TokenRefreshRequired", a.code == "InvalidToken":
		return fmt.Sprintf("the session token has expired or is not valid (%s): renew %s", a.code, c.identity)
	case a.status == http.StatusProxyAuthRequired:
		return proxyRefusal
	case isBare && !strings.HasPrefix(operation, "Head") && !c.network.answered.Load():
		return c.notS3(said)
	case isThrottle(a):
		return fmt.Sprintf("%s: run fewer tasks at once, or raise %s", said, key("retry.throttle.limit"))
	case a.code == "AccessControlListNotSupported":
		return fmt.Sprintf("%s: unset %s", said, key("acl.default"))
	case a.code == "InvalidObjectState":
		return fmt.Sprintf("the object is archived, and must be restored first (%s)", said)
	case a.code == "InvalidStorageClass":
		return fmt.Sprintf("%s: check %s", said, key("create.storage.class"))
	case strings.HasPrefix(a.code, "KMS."), strings.Contains(strings.ToLower(a.message), "encrypt"):
		return fmt.Sprintf("%s: check %s and %s", said, key("encryption.algorithm"), key("encryption.key"))
	case a.status == http.StatusForbidden:
		return fmt.Sprintf("permission denied (%s): the credentials are those of %s", said, c.identity)
	}
	return said
}

const proxyRefusal = "the proxy refuses the user: check fs.s3a.proxy.username and fs.s3a.proxy.password"

func (c *Client) explainNetwork(err error) string {
	key, e := c.settings.key, c.endpoint
	cause := c.quote(err.Error())
	op, isOp := errors.AsType[*net.OpError](err)
	switch {
	case cause == http.StatusText(http.StatusProxyAuthRequired):
		return proxyRefusal
	case isOp && op.Op == "proxyconnect":
		return fmt.Sprintf("cannot reach the proxy (%s): check %s and %s, or HTTPS_PROXY", cause, key("proxy.host"), key("proxy.port"))
	case is[tls.RecordHeaderError](err):
		return fmt.Sprintf("%s does not speak TLS: begin %s with http://, or set %s to false", e, e.origin, key("connection.ssl.enabled"))
	case is[*tls.CertificateVerificationError](err):
		return fmt.Sprintf("%s is not trusted (%s): check %s, or name its authority in AWS_CA_BUNDLE", e, cause, c.addressKeys())
	case isOp && op.Op == "dial":
		return fmt.Sprintf("cannot reach %s (%s): check %s", e, cause, c.addressKeys())
	case isTimeout(err):
		return fmt.Sprintf("the connection to %s made no progress for %v (%s)", e, c.network.stall, key("connection.timeout"))
	case !c.network.answered.Load():
		return c.notS3(cause)
	}
	return fmt.Sprintf("cannot read the answer of %s (%s)", e, cause)
}

func (c *Client) notS3(cause string) string {
	return fmt.Sprintf("%s does not answer as S3 does (%s): check %s, and whether it needs https", c.endpoint, cause, c.endpoint.origin)
}

// addressKeys names the settings that make the name of the host.
func (c *Client) addressKeys() string {
	key, e := c.settings.key, c.endpoint
	switch {
	case e.url == "":
		return key("endpoint.region") + " and " + e.origin
	case !e.pathStyle:
		return e.origin + " and " + key("path.style.access")
	}
	return e.origin
}

// quote makes another's text fit for a message: one short line, with no secret.
func (c *Client) quote(text string) string {
	const limit = 300
	words := strings.FieldsFunc(c.settings.secrets.hide(text), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	return fmt.Sprintf("%.*s", limit, strings.Join(words, " "))
}

func isTimeout(err error) bool {
	timeout, ok := errors.AsType[net.Error](err)
	return ok && timeout.Timeout()
}

// isTLSMistake tells the failures of TLS that no retry will cure.
func isTLSMistake(err error) bool {
	return is[tls.RecordHeaderError](err) || is[*tls.CertificateVerificationError](err)
}
