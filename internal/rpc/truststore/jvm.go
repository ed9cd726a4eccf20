package truststore

import (
	"crypto/x509"
	"fmt"

	"github.com/howdah-mr/howdah/internal/system/sysprop"
)

// JVMProperty names the trust store of the Java libraries that do not read ssl-client.xml.
const JVMProperty = "javax.net.ssl.trustStore"

// JVMRoots returns the authorities in the store that [JVMProperty] names, or nil if it is unset.
func JVMRoots() (*x509.CertPool, error) {
	path, _ := sysprop.Lookup(JVMProperty)
	if path == "" {
		return nil, nil
	}
	s := store{path: path, passwordKey: "-D" + JVMProperty + "Password"}
	s.password, _ = sysprop.Lookup(JVMProperty + "Password")
	roots, err := s.roots()
	if err != nil {
		return nil, fmt.Errorf("the trust store %s (-D%s): %w", path, JVMProperty, err)
	}
	return roots, nil
}
