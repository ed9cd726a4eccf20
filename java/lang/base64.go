package lang

import (
	"encoding/base64"
	"strings"
)

// DecodeBase64 decodes as a Base64.Decoder does, which needs no padding and takes no line breaks. Its
// error is an IllegalArgumentException.
func DecodeBase64(encoding *base64.Encoding, text string) ([]byte, error) {
	if !strings.HasSuffix(text, "=") {
		encoding = encoding.WithPadding(base64.NoPadding)
	}
	data, err := encoding.DecodeString(text)
	if err != nil || strings.ContainsAny(text, "\r\n") {
		return nil, IllegalArgumentException.New("the text is not Base64" + notJavas)
	}
	return data, nil
}
