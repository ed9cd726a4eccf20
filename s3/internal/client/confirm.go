package client

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

// A server that has no encryption may store an object as it is, and succeed. Its silence is not
// proof of that, so it gets a warning and not an error.

// watchAnswers looks for the header by which S3 confirms the encryption of a new object.
func (e *encryption) watchAnswers(stack *middleware.Stack) error {
	if e.algorithm == "" || stack.ID() != "PutObject" {
		return nil
	}
	confirmation := encryptionHeader
	if e.algorithm == "SSE-C" {
		confirmation += "-Customer-Algorithm"
	}
	watch := func(ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler) (middleware.DeserializeOutput, middleware.Metadata, error) {
		out, metadata, err := next.HandleDeserialize(ctx, in)
		response, ok := out.RawResponse.(*smithyhttp.Response)
		isMarker := strings.HasSuffix(in.Request.(*smithyhttp.Request).URL.Path, "/")
		if ok && err == nil && !isMarker && response.Header.Get(confirmation) != e.create.Get(confirmation) && !e.isUnconfirmed.Swap(true) {
			slog.Warn(e.doubt())
		}
		return out, metadata, err
	}
	return stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("WatchEncryption", watch), middleware.Before)
}

func (e *encryption) doubt() string {
	return fmt.Sprintf("%s is %s, but the server does not confirm that it has encrypted what was written. It may be stored as it is", e.algorithmKey, e.algorithm)
}

// CheckEncryption fails if the server has not confirmed the encryption of an earlier write.
func (c *Client) CheckEncryption() error {
	if c.encryption.isUnconfirmed.Load() {
		return errors.New(c.encryption.doubt())
	}
	return nil
}
