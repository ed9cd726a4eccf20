package ipc_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/colinmarc/hdfs/v2"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/ipc"
)

func Example() {
	c, err := conf.Load()
	if err != nil {
		log.Fatal(err)
	}
	login, err := ipc.NewLogin(c)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = login.Close() }()
	dialer, err := ipc.NewDialer(c, login, ipc.Service{
		Protocol:     "org.apache.hadoop.hdfs.protocol.ClientProtocol",
		Version:      1,
		PrincipalKey: "dfs.namenode.kerberos.principal",
		TokenKind:    "HDFS_DELEGATION_TOKEN",
	})
	if err != nil {
		log.Fatal(err)
	}

	// A call of our own. Any message whose first field is a string will do for this one.
	client := dialer.NewClient("namenode.example:8020")
	defer func() { _ = client.Close() }()
	err = client.Call(context.Background(), "getContentSummary", wrapperspb.String("/missing"), new(emptypb.Empty))
	if remote, ok := errors.AsType[*ipc.RemoteError](err); ok {
		fmt.Println(remote.Class)
	}

	// The same login, lent to the HDFS library.
	library, err := hdfs.NewClient(hdfs.ClientOptions{
		Addresses: []string{"namenode.example:8020"}, User: login.User(), NamenodeDialFunc: dialer.DialContext,
	})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = library.Close() }()
	fmt.Println(library.ReadDir("/user/" + login.ShortName()))
}
