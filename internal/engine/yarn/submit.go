package yarn

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/engine/yarn/yarnpb"
	"github.com/howdah-mr/howdah/internal/rpc/ipc"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// cleanupTimeout bounds what is done for a job even though its context has ended.
const cleanupTimeout = 2 * time.Minute

// JavaView is what Java must be told of a job, and Go tasks need not.
type JavaView struct {
	Settings   map[string]string
	SplitClass string // if the mapper is Java's
}

// Submit returns once the ResourceManager has accepted the job, which the caller
// must then Run. After an error, nothing of the job is left. c becomes the job's.
func Submit(ctx context.Context, c *conf.Configuration, s *Settings, plan task.Plan, java JavaView) (*Job, error) {
	tied := markSecrets(c, s.Java)
	fillInProperties(c)
	executable, err := Executable(c)
	if err != nil {
		return nil, err
	}
	cluster, err := Connect(c)
	if err != nil {
		return nil, err
	}
	sub := submission{plan: plan, java: java, conf: c, settings: s, cluster: cluster, executable: executable, tied: tied}
	job, err := sub.run(ctx)
	if err != nil {
		sub.undo(ctx)
		cluster.Close()
	}
	return job, err
}

// submission is the work of Submit. It notes how far it has come, so that it can be undone.
type submission struct {
	plan       task.Plan
	java       JavaView
	conf       *conf.Configuration
	settings   *Settings
	cluster    *Cluster
	executable string
	// tied tells of the settings for Java that refer to a secret of S3.
	tied error

	id      *yarnpb.ApplicationID
	output  filesystem.Path // where the output directory leads
	staging *staging        // nil until the directory exists
	claimed bool            // whether the output directory is this job's
	isSetUp bool            // whether the client has called SetupJob
}

func (s *submission) run(ctx context.Context) (*Job, error) {
	var granted yarnpb.NewApplicationReply
	if err := s.cluster.manager.call(ctx, "getNewApplication", &yarnpb.Empty{}, &granted); err != nil {
		return nil, err
	}
	if err := s.checkSizes(granted.LargestContainer); err != nil {
		return nil, err
	}
	s.id = granted.Id
	s.conf.Set(task.JobIDKey, "job_"+jobName(s.id))
	servers, err := newJobServers(s.conf, s.cluster.login, s.id)
	if err != nil {
		return nil, err
	}
	launch, err := s.stage(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.plan.Committer.Claim(ctx); err != nil {
		return nil, err
	}
	s.claimed = true
	if s.plan.Committer.RunsInClient() {
		// The committer is to see the settings as the tasks do, and not as the master does.
		if err := jobfile.Restore(s.conf); err != nil {
			return nil, err
		}
		s.isSetUp = true
		if err := s.plan.Committer.SetupJob(ctx); err != nil {
			return nil, err
		}
	}

	report, err := s.send(ctx, launch)
	if err != nil {
		return nil, err
	}
	return newJob(s, servers, report), nil
}

// send gives the application to the ResourceManager, and returns its first report.
func (s *submission) send(ctx context.Context, master *yarnpb.Launch) (*yarnpb.ApplicationReport, error) {
	// From here on there is a job to lose, so a ResourceManager that is away is waited for.
	s.cluster.manager.patience = s.cluster.manager.maxWait
	report, err := s.cluster.manager.submit(ctx, s.application(master))
	if err == nil && report.GetState() == yarnpb.ApplicationReport_FAILED {
		err = errors.New(strings.TrimSpace(report.GetDiagnostics()))
	}
	switch {
	case err == nil:
		return report, nil
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case strings.Contains(strings.ToLower(err.Error()), "queue"):
		return nil, fmt.Errorf("the cluster rejected the job (%s is %q): %w", queueKey, s.settings.queue, err)
	}
	return nil, fmt.Errorf("the cluster rejected the job: %w", err)
}

// stage fills the staging directory, and returns how the master starts from it.
func (s *submission) stage(ctx context.Context) (*yarnpb.Launch, error) {
	// All that can be refused comes before the first file is written, and is reported at once.
	launch, launchErr := masterLaunch(s.conf, s.settings)
	own, ownErr := cacheEntries(ctx, s.conf)
	framework, frameworkErr := frameworkArchive(ctx, s.conf)
	locator := newLocator(s.conf)
	splits, index, splitsErr := encodeSplits(ctx, locator, s.plan.Splits, s.java.SplitClass)
	stores, storesErr := s.delegateStores(ctx, locator)
	if stores.areUsed() {
		storesErr = errors.Join(storesErr, s.tied)
	}
	if err := errors.Join(launchErr, ownErr, frameworkErr, splitsErr, storesErr); err != nil {
		return nil, err
	}

	var err error
	if s.staging, err = createStaging(ctx, s.conf, s.settings, s.cluster.login, "job_"+jobName(s.id)); err != nil {
		return nil, err
	}
	cached, err := s.stageCache(ctx, own, framework)
	if err != nil {
		return nil, err
	}
	tokens, err := s.fetchTokens(ctx, slices.Collect(maps.Keys(locator.systems)), cached)
	if err != nil {
		return nil, err
	}
	jar, err := s.stageJar(ctx)
	if err != nil {
		return nil, err
	}

	// This comes last, because job.xml must have the final settings.
	if err := describeJob(s.conf, s.settings, s.plan, s.java, s.cluster.login.ShortName(), s.staging); err != nil {
		return nil, err
	}
	public, secrets, err := s.divideSettings(stores)
	if err != nil {
		return nil, err
	}
	launch.Credentials = encodeCredentials(tokens, secrets)
	if launch.TokensConf, err = tokensConf(public); err != nil {
		return nil, err
	}
	files, err := s.stageJob(ctx, public, splits, index)
	if err != nil {
		return nil, err
	}
	for _, r := range slices.Concat(cached, jar, files) {
		launch.Links = append(launch.Links, r.link())
	}
	return launch, nil
}

// stageCache stages the distributed cache and the executable. It returns what the
// master's own container needs, which is all but the executable.
func (s *submission) stageCache(ctx context.Context, own, framework []cache.Entry) ([]resource, error) {
	cached, err := s.staging.stageCache(ctx, s.conf, slices.Concat(own, framework))
	if err != nil {
		return nil, err
	}
	program := resource{name: executableLink, kind: yarnpb.Resource_FILE, visibility: yarnpb.Resource_PRIVATE}
	if program.file, err = s.staging.upload(ctx, "program", s.executable); err != nil {
		return nil, fmt.Errorf("ship %s: %w", s.executable, err)
	}
	describeCache(s.conf, cached[:len(own)], slices.Concat(cached[len(own):], []resource{program}))
	return cached, nil
}

// fetchTokens returns the tokens for each file system that the job uses.
func (s *submission) fetchTokens(ctx context.Context, inputs []filesystem.Path, cached []resource) ([]ipc.Token, error) {
	paths := slices.Concat(inputs, []filesystem.Path{s.staging.dir})
	if s.plan.Settings.HasOutputDir() {
		paths = append(paths, s.plan.Settings.OutputDir)
	}
	for _, r := range cached {
		paths = append(paths, r.file.Path)
	}
	return s.cluster.delegationTokens(ctx, s.conf, paths)
}

// stageJar stages the jar of a Java side, if there is one.
func (s *submission) stageJar(ctx context.Context) (files []resource, err error) {
	var jar filesystem.FileStatus
	if s.settings.jar != "" {
		if jar, err = s.staging.upload(ctx, "job.jar", s.settings.jar); err != nil {
			return nil, fmt.Errorf("%s: %w", JarKey, err)
		}
		files = append(files, resource{name: "job.jar", kind: yarnpb.Resource_PATTERN, visibility: yarnpb.Resource_APPLICATION, file: jar})
	}
	jobfile.SetForJava(s.conf, JarKey, jar.Path.String())
	return files, nil
}

// stageJob writes the files that describe the job: the splits, and job.xml with the given settings.
func (s *submission) stageJob(ctx context.Context, public *conf.Configuration, splits, index []byte) (files []resource, err error) {
	jobXML, err := jobfile.Marshal(public)
	if err != nil {
		return nil, err
	}
	// The keys are where the master looks for each file in its container.
	contents := map[string][]byte{"jobSubmitDir/job.split": splits, "jobSubmitDir/job.splitmetainfo": index, "job.xml": jobXML}
	for link, content := range contents {
		file, err := s.staging.writeBytes(ctx, path.Base(link), content)
		if err != nil {
			return nil, err
		}
		files = append(files, resource{name: link, kind: yarnpb.Resource_FILE, visibility: yarnpb.Resource_APPLICATION, file: file})
	}
	return files, nil
}

func (s *submission) application(master *yarnpb.Launch) *yarnpb.Application {
	settings := s.settings
	application := &yarnpb.Application{
		Id:           s.id,
		Type:         new("MAPREDUCE"),
		Name:         &settings.name,
		Queue:        &settings.queue,
		Tags:         settings.tags,
		Master:       master,
		MaxAttempts:  new(int32(settings.masterAttempts)),
		CancelTokens: &settings.cancelTokens,
		MasterSize: &yarnpb.Size{
			MemoryMb: new(int64(settings.master.MemoryMB)),
			Cores:    new(int32(settings.master.Cores)),
			Others:   settings.masterExtras,
		},
	}
	if settings.priority != nil {
		application.Priority = &yarnpb.Application_Priority{Value: settings.priority}
	}
	if settings.nodeLabels != "" {
		application.NodeLabels = &settings.nodeLabels
	}
	return application
}

// undo removes what a submission that has failed has made.
func (s *submission) undo(ctx context.Context) {
	wasKilled := ctx.Err() != nil
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
	defer cancel()
	var err error
	if s.claimed {
		// A submission that was interrupted may have arrived all the same. If it has not,
		// the kill fails, which does no harm.
		s.cluster.manager.patience = 0
		_ = s.cluster.manager.kill(ctx, s.id)
		if s.isSetUp {
			err = s.plan.Committer.AbortJob(ctx, wasKilled)
		}
		err = errors.Join(err, s.plan.Committer.Release(ctx))
	}
	if s.staging != nil {
		err = errors.Join(err, s.staging.remove(ctx))
	}
	if err != nil {
		slog.Warn("could not remove the files of a job that was not submitted", "error", err)
	}
}

// jobName is what the names of an application, its job and its tasks share.
func jobName(id *yarnpb.ApplicationID) string {
	return fmt.Sprintf("%d_%04d", id.GetClusterTimestamp(), id.GetNumber())
}
