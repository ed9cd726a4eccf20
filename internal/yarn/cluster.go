package yarn

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/ipc"
	"github.com/howdah-mr/howdah/internal/yarn/yarnpb"
)

// Cluster is a user's connection to YARN.
type Cluster struct {
	login   *ipc.Login
	manager *resourceManager
}

// Connect finds the user's credentials and the ResourceManagers. It uses no network yet.
func Connect(c *conf.Configuration) (*Cluster, error) {
	login, err := ipc.NewLogin(c)
	if err != nil {
		return nil, err
	}
	manager, err := newResourceManager(c, login)
	if err != nil {
		_ = login.Close() // It never fails.
		return nil, err
	}
	return &Cluster{login, manager}, nil
}

// Close ends the connections.
func (c *Cluster) Close() {
	c.manager.close()
	_ = c.login.Close() // It never fails.
}

// Nodes counts a cluster's NodeManagers.
type Nodes struct {
	Manager                 string // the address of the ResourceManager that says so
	Active, Lost, Unhealthy int
}

// Nodes asks the ResourceManager.
func (c *Cluster) Nodes(ctx context.Context) (Nodes, error) {
	var reply yarnpb.MetricsReply
	err := c.manager.call(ctx, "getClusterMetrics", &yarnpb.Empty{}, &reply)
	m := reply.GetMetrics()
	return Nodes{c.manager.addresses[c.manager.active], int(m.GetActiveNodes()), int(m.GetLostNodes()), int(m.GetUnhealthyNodes())}, err
}
