// Package datanode moves one block at a time to or from DataNodes, by way of
// github.com/colinmarc/hdfs/v2: packets, checksums, SASL and encryption are the
// library's.
//
// The library has no call for one block, and no way to exclude a node or to
// cancel. So each transfer gets a library client of its own, whose NameNode is a
// script in memory that knows of that block alone. The real NameNode is asked by
// the caller, who thereby decides which nodes are used and what follows a failure.
package datanode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	library "github.com/colinmarc/hdfs/v2"
	"google.golang.org/protobuf/proto"

	"github.com/howdah-mr/howdah/hdfs/internal/hdfspb"
	"github.com/howdah-mr/howdah/hdfs/internal/patience"
)

// ErrChecksum means that a replica's bytes do not match their checksum.
var ErrChecksum = errors.New("checksum error")

// ProtectionKey is the setting behind [Access.Protection].
const ProtectionKey = "dfs.data.transfer.protection"

// Network says how DataNodes are reached.
type Network struct {
	Timeout     time.Duration // for each step of a transfer; 0 is none
	UseHostname bool
}

// Address returns the host and port at which a node transfers blocks.
func (n Network) Address(node *hdfspb.Node) string {
	return n.join(node, node.GetAddress().GetTransferPort())
}

// ipcAddress returns the host and port at which a node answers calls.
func (n Network) ipcAddress(node *hdfspb.Node) string {
	return n.join(node, node.GetAddress().GetIpcPort())
}

func (n Network) join(node *hdfspb.Node, port uint32) string {
	host := node.GetAddress().GetIp()
	if n.UseHostname {
		host = node.GetAddress().GetHost()
	}
	return net.JoinHostPort(host, strconv.Itoa(int(port)))
}

// Access is all that a transfer needs besides its block.
type Access struct {
	Network
	User       string           // for the key server of an encryption zone
	Secure     bool             // the cluster has Kerberos
	Protection string           // the weakest SASL level to accept; empty for no SASL
	Defaults   *hdfspb.Defaults // from getServerDefaults
	Key        *hdfspb.Opaque   // from getDataEncryptionKey, if the defaults ask for encryption
}

// anyName is the path that the library is given. The script ignores it.
const anyName = "/block"

// transfer is a library client and its sockets.
type transfer struct {
	ctx    context.Context // its cause is the first thing that went wrong
	end    context.CancelCauseFunc
	client *library.Client
	peers  string // who a step waits for
}

func (a Access) start(ctx context.Context, nodes []*hdfspb.Node, replies script) (*transfer, error) {
	replies["renewLease"] = &hdfspb.Opaque{}
	replies["getServerDefaults"] = &hdfspb.DefaultsReply{Defaults: a.Defaults}
	replies["getDataEncryptionKey"] = cmp.Or(a.Key, &hdfspb.Opaque{})
	encrypted := a.Defaults.GetEncryptTransfer()
	if encrypted {
		a.Protection = library.DataTransferProtectionPrivacy
	}
	ctx, end := context.WithCancelCause(ctx)
	client, err := library.NewClient(library.ClientOptions{
		Addresses:                          []string{"script"},
		User:                               a.User,
		UseDatanodeHostname:                a.UseHostname,
		DataTransferProtection:             a.Protection,
		SkipSaslForPrivilegedDatanodePorts: !encrypted,
		NamenodeDialFunc: func(context.Context, string, string) (net.Conn, error) {
			return &scriptedConn{script: replies}, nil
		},
		DatanodeDialFunc: func(_ context.Context, _, address string) (net.Conn, error) {
			return dial(ctx, end, address, a.Timeout, a.Secure && a.Protection == "")
		},
	})
	if err != nil {
		end(err)
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = client.Close() })
	addresses := make([]string, len(nodes))
	for i, node := range nodes {
		addresses[i] = a.Address(node)
	}
	return &transfer{ctx, end, client, "the DataNode " + strings.Join(addresses, " or ")}, nil
}

// do runs a step of the library's, and ends the transfer if it fails. The
// library trusts the lengths that a DataNode sends, so a bad one may panic.
func (t *transfer) do(step func() error) error { return t.doWith(t.peers, step) }

func (t *transfer) doWith(peers string, step func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("malformed reply: %v", cause)
		}
		if err != nil {
			t.end(explainLevel(err))
			err = context.Cause(t.ctx)
		}
	}()
	if err := t.ctx.Err(); err != nil {
		return err
	}
	defer patience.Watch(t.ctx, peers)()
	return step()
}

// explainLevel adds to the library's refusal of a weak DataNode which setting caused it.
func explainLevel(err error) error {
	if strings.Contains(err.Error(), "invalid qop") { // The library does not export it.
		return fmt.Errorf("the DataNode's first level of protection is weaker than %s allows: %w", ProtectionKey, err)
	}
	return err
}

// open calls the library's Open or Append. In an encryption zone these ask the
// key server, with no timeout and no context.
func open[F any](t *transfer, timeout time.Duration, call func(string) (F, error)) (file F, err error) {
	opened := make(chan F, 1)
	go func() {
		_ = t.doWith("the key server", func() error { // An error ends t.ctx.
			file, err := call(anyName)
			if err == nil {
				opened <- file
			}
			return cmp.Or(errors.Unwrap(err), err) // The library's PathError names anyName.
		})
	}()
	if timeout > 0 {
		defer time.AfterFunc(timeout, func() { t.end(errors.New("the key server does not answer")) }).Stop()
	}
	select {
	case file = <-opened:
		return file, nil
	case <-t.ctx.Done():
		return file, context.Cause(t.ctx)
	}
}

// withLength returns a copy of file that ends at length.
func withLength(file *hdfspb.Status, length uint64) *hdfspb.Status {
	file = proto.CloneOf(file)
	file.Length = &length
	return file
}
