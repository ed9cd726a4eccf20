package yarn

import (
	"context"
	"errors"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/yarn/yarnpb"
	"github.com/howdah-mr/howdah/internal/rpc/ipc"
)

const (
	historyAddressKey = "mapreduce.jobhistory.address"
	// jobCallTimeout keeps a frozen master from hiding that another has taken over.
	jobCallTimeout = 30 * time.Second
	eventBatch     = 1000
)

// jobServers are those that know of a job's tasks: its master, and later the history server.
type jobServers struct {
	id      *yarnpb.JobID
	login   *ipc.Login
	dialer  *ipc.Dialer // of masters
	history *jobServer

	mu     sync.Mutex
	master *jobServer // the last that was running, or nil
}

func newJobServers(c *conf.Configuration, login *ipc.Login, application *yarnpb.ApplicationID) (*jobServers, error) {
	const protocols = "org.apache.hadoop.mapreduce.v2.api."
	masters, masterErr := ipc.NewDialer(c, login, ipc.Service{
		Protocol: protocols + "MRClientProtocolPB", Version: 1, TokenKind: "YARN_CLIENT_TOKEN", TokenService: jobName(application),
	})
	history, historyErr := ipc.NewDialer(c, login, ipc.Service{
		Protocol: protocols + "HSClientProtocolPB", Version: 1, TokenKind: "MR_DELEGATION_TOKEN", PrincipalKey: "mapreduce.jobhistory.principal",
	})
	address, err := c.Get(historyAddressKey, "0.0.0.0")
	if err := errors.Join(masterErr, historyErr, err); err != nil {
		return nil, err
	}
	id := &yarnpb.JobID{Application: application, Number: application.Number}
	return &jobServers{id: id, login: login, dialer: masters, history: newJobServer(history, withPort(address, "10020"), id)}, nil
}

// locate returns the master that a report names, or nil if none is running.
func (s *jobServers) locate(report *yarnpb.ApplicationReport) *jobServer {
	if report.GetState() != yarnpb.ApplicationReport_RUNNING || report.GetMasterPort() <= 0 {
		return nil
	}
	if t := report.MasterToken; t != nil {
		s.login.AddToken(ipc.Token{Identifier: t.Identifier, Password: t.Password, Kind: t.GetKind(), Service: jobName(s.id.Application)})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	address := net.JoinHostPort(report.GetMasterHost(), strconv.Itoa(int(report.GetMasterPort())))
	if s.master == nil || s.master.address != address {
		s.master.close()
		s.master = newJobServer(s.dialer, address, s.id)
	}
	return s.master
}

func (s *jobServers) lastMaster() *jobServer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.master
}

// askAny asks about a job that has ended. It tries the master, which stays for a few
// seconds, and then the history server.
func (s *jobServers) askAny(ask func(*jobServer) error) error {
	var errs []error
	for _, server := range []*jobServer{s.lastMaster(), s.history} {
		if server == nil {
			continue
		}
		err := ask(server)
		if err == nil {
			return nil
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func (s *jobServers) close() {
	s.lastMaster().close()
	s.history.close()
}

// jobServer is a master or a history server, which answer the same calls.
type jobServer struct {
	address string
	client  *ipc.Client
	job     *yarnpb.JobID
	// eventsRead counts those that have been dealt with. Each server numbers its own.
	eventsRead int32
}

func newJobServer(dialer *ipc.Dialer, address string, job *yarnpb.JobID) *jobServer {
	return &jobServer{address: address, client: dialer.NewClient(address), job: job}
}

func (s *jobServer) close() {
	if s != nil {
		_ = s.client.Close() // It never fails.
	}
}

func (s *jobServer) call(ctx context.Context, method string, request, reply proto.Message) error {
	ctx, cancel := context.WithTimeout(ctx, jobCallTimeout)
	defer cancel()
	return s.client.Call(ctx, method, request, reply)
}

func (s *jobServer) progress(ctx context.Context) (maps, reduces float64, err error) {
	var reply yarnpb.JobReply
	err = s.call(ctx, "getJobReport", &yarnpb.JobRequest{Job: s.job}, &reply)
	return float64(reply.GetReport().GetMapProgress()), float64(reply.GetReport().GetReduceProgress()), err
}

func (s *jobServer) kill(ctx context.Context) error {
	return s.call(ctx, "killJob", &yarnpb.JobRequest{Job: s.job}, &yarnpb.Empty{})
}

// readEvents calls found for each attempt that has ended since the last call. Only one that
// has failed has diagnostics.
func (s *jobServer) readEvents(ctx context.Context, found func(event *yarnpb.Event, diagnostics string)) error {
	for {
		var batch yarnpb.EventsReply
		request := &yarnpb.EventsRequest{Job: s.job, From: new(s.eventsRead), Limit: new(int32(eventBatch))}
		if err := s.call(ctx, "getTaskAttemptCompletionEvents", request, &batch); err != nil {
			return err
		}
		for _, event := range batch.Events {
			var diagnostics yarnpb.DiagnosticsReply
			if isFailure(event) {
				if err := s.call(ctx, "getDiagnostics", &yarnpb.DiagnosticsRequest{Attempt: event.Attempt}, &diagnostics); err != nil {
					return err
				}
			}
			found(event, strings.Join(diagnostics.Lines, "\n"))
			s.eventsRead++
		}
		if len(batch.Events) < eventBatch {
			return nil
		}
	}
}

func isFailure(event *yarnpb.Event) bool {
	return event.GetStatus() == yarnpb.Event_FAILED || event.GetStatus() == yarnpb.Event_TASK_FAILED
}

func (s *jobServer) counters(ctx context.Context) (*yarnpb.Counters, error) {
	var reply yarnpb.CountersReply
	err := s.call(ctx, "getCounters", &yarnpb.JobRequest{Job: s.job}, &reply)
	return reply.Counters, err
}

func (s *jobServer) tasks(ctx context.Context, kind yarnpb.TaskKind) ([]*yarnpb.TasksReply_Task, error) {
	var reply yarnpb.TasksReply
	err := s.call(ctx, "getTaskReports", &yarnpb.TasksRequest{Job: s.job, Kind: &kind}, &reply)
	return reply.Tasks, err
}
