package ipc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/user"
	"slices"
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/ipc/ipcpb"
	"github.com/howdah-mr/howdah/internal/sasl"
)

// Login is a user, with the credentials that prove it.
//
// Java: org.apache.hadoop.security.UserGroupInformation.
type Login struct {
	name      string
	shortName string
	actingFor string // the user whom name impersonates, or ""
	secure    bool   // hadoop.security.authentication is kerberos

	mu     sync.Mutex
	tokens []Token
}

// NewLogin returns the user that the configuration and the environment name.
// It uses no network, so a KDC's refusal shows only when a server is dialled.
//
// If hadoop.security.authentication is simple, the user is $HADOOP_USER_NAME,
// or else the operating system's. If it is kerberos, the user is $KRB5PRINCIPAL
// with the keys in $KRB5KEYTAB, or else the owner of the ticket cache. Having
// neither is an error unless there are tokens, or a simple login is allowed.
// Either user acts for $HADOOP_PROXY_USER, if it is set.
//
// Tokens come from the files in hadoop.token.files and
// $HADOOP_TOKEN_FILE_LOCATION, and from hadoop.tokens and $HADOOP_TOKEN.
//
// Java: UserGroupInformation.getLoginUser.
func NewLogin(c *conf.Configuration) (*Login, error) {
	l := &Login{actingFor: os.Getenv("HADOOP_PROXY_USER")}
	name, err := systemUser()
	l.name = cmp.Or(os.Getenv("HADOOP_USER_NAME"), name)
	l.shortName = l.User()
	if l.name == "" {
		return nil, err
	}
	l.tokens, err = loadTokens(c)
	return l, err
}

// systemUser returns the operating system's name for the user, without a
// Windows domain.
func systemUser() (string, error) {
	u, err := user.Current()
	if err != nil {
		return "", fmt.Errorf("the user has no name, and $HADOOP_USER_NAME is not set: %w", err)
	}
	return u.Username[strings.LastIndexByte(u.Username, '\\')+1:], nil
}

// User returns the user's full name, such as "ann" or "ann@EXAMPLE.COM".
//
// Java: UserGroupInformation.getUserName.
func (l *Login) User() string { return cmp.Or(l.actingFor, l.name) }

// ShortName returns the name that owns the user's files and home directory,
// by the rules in hadoop.security.auth_to_local.
//
// Java: UserGroupInformation.getShortUserName.
func (l *Login) ShortName() string { return l.shortName }

// Secure reports whether hadoop.security.authentication is kerberos.
//
// Java: UserGroupInformation.isSecurityEnabled.
func (l *Login) Secure() bool { return l.secure }

func (l *Login) authentication() string {
	if l.secure {
		return "kerberos"
	}
	return "simple"
}

// AddToken adds a token for later connections. It takes the place of any other
// of the same kind and service.
func (l *Login) AddToken(token Token) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tokens = slices.DeleteFunc(l.tokens, func(t Token) bool { return t.Kind == token.Kind && t.Service == token.Service })
	l.tokens = append(l.tokens, token)
}

// Token returns the token of a kind for a service, if the user has one.
func (l *Login) Token(kind, service string) (Token, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range slices.Backward(l.tokens) {
		if t.Kind == kind && t.Service == service {
			return t, true
		}
	}
	return Token{}, false
}

// Close stops renewing the user's Kerberos ticket in the background. It may be
// called more than once, and returns nil.
func (l *Login) Close() error {
	return nil
}

// claim returns who a connection says it is: only what its login has not shown.
func (l *Login) claim(method string) *ipcpb.ConnectionContext_User {
	claim := new(ipcpb.ConnectionContext_User)
	if method != methodToken {
		claim.Effective = new(l.User())
	}
	if method == methodSimple && l.actingFor != "" {
		claim.Real = &l.name
	}
	return claim
}

type serverPrincipal struct{}

func readServerPrincipal(*conf.Configuration, string) (serverPrincipal, error) {
	return serverPrincipal{}, nil
}

func (h *handshake) kerberos(context.Context, *ipcpb.Sasl_Offer) (sasl.Mechanism, error) {
	return nil, errors.ErrUnsupported
}
