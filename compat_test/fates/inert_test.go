package fates

// inert lists the keys that can change neither where data is nor what a job that succeeds
// has written. Howdah reads many of them all the same, such as a job's queue and memory.
//
// A pattern is for a family that is inert as a whole, whatever Hadoop may add to it.
// Where a client's keys of all sorts share a prefix, they are listed one by one.
var inert = []struct{ reason, keys string }{
	{"Only a daemon or an administrator's tool acts on it", `
		datanode.https.port dfs.balancer.* dfs.batched.ls.limit dfs.block.access.* dfs.block.invalidate.limit
		dfs.block.local-path-access.user dfs.block.misreplication.* dfs.block.placement.* dfs.block.replicator.classname
		dfs.block.scanner.* dfs.blockreport.* dfs.cachereport.* dfs.client.fsck.* dfs.cluster.administrators dfs.content-summary.*
		dfs.data.transfer.server.* dfs.datanode.* dfs.default.chunk.view.size dfs.disk.balancer.* dfs.edit.log.*
		dfs.encrypt.data.overwrite.* dfs.ha.allow.stale.reads dfs.ha.automatic-failover.* dfs.ha.fencing.* dfs.ha.log-roll.*
		dfs.ha.namenode.id dfs.ha.nn.* dfs.ha.standby.* dfs.ha.tail-edits.* dfs.ha.zkfc.* dfs.heartbeat.interval dfs.hosts*
		dfs.http.policy dfs.https.server.* dfs.image.* dfs.internal.nameservices dfs.journalnode.* dfs.lock.* dfs.ls.limit
		dfs.mover.* dfs.namenode.* dfs.nameservice.id dfs.net.topology.* dfs.permissions.* dfs.pipeline.* dfs.protected.*
		dfs.provided.* dfs.qjm.* dfs.qjournal.* dfs.quota.* dfs.reformat.* dfs.replication.max dfs.secondary.*
		dfs.storage.default.policy dfs.storage.policy.* dfs.use.dfs.network.topology dfs.web.* dfs.xframe.*
		fs.df.interval fs.du.interval fs.getspaceused.* fs.protected.directories ha.*
		hadoop.fuse.* hadoop.http.* hadoop.jetty.* hadoop.registry.* hadoop.security.authorization hadoop.security.dns.*
		hadoop.security.group.* hadoop.security.groups.* hadoop.security.impersonation.* hadoop.security.instrumentation.*
		hadoop.security.key.default.* hadoop.security.crypto.cipher.suite hadoop.security.service.* hadoop.security.uid.*
		hadoop.ssl.server.conf hadoop.user.group.* hadoop.workaround.* hadoop.zk.* httpfs.*
		ipc.[port_number].* ipc.backoff.* ipc.callqueue.* ipc.cost-provider.* ipc.identity-provider.* ipc.scheduler.* ipc.server.*
		ipc.maximum.data.length net.topology.* nfs.* security.* ssl.server.*
		mapred.queue.* mapreduce.cluster.acls.enabled mapreduce.cluster.administrators mapreduce.cluster.delegation.*
		mapreduce.cluster.permissions.* mapreduce.jobhistory.* mapreduce.minicluster.* mapreduce.webapp.*
		mapreduce.shuffle.connection-keep-alive.* mapreduce.shuffle.listen.* mapreduce.shuffle.max.* mapreduce.shuffle.pathcache.*
		mapreduce.shuffle.port mapreduce.shuffle.transfer* mapreduce.reduce.shuffle.indexcache.mb mapreduce.task.index.cache.*
		yarn.acl.* yarn.admin.* yarn.am.* yarn.app.attempt.* yarn.apps.* yarn.authorization-provider yarn.cluster.* yarn.dispatcher.*
		yarn.fail-fast yarn.federation.* yarn.fs-store.* yarn.http.* yarn.intermediate-data-encryption.enable yarn.is.minicluster
		yarn.minicluster.* yarn.nm.* yarn.node-attribute.* yarn.node-labels.* yarn.nodemanager.* yarn.registry.* yarn.resourcemanager.*
		yarn.rm.* yarn.router.* yarn.scheduler.* yarn.sharedcache.* yarn.tracking.* yarn.web-proxy.* yarn.webapp.* yarn.workflow-id.*`},

	{"It decides how a server is reached or trusted, and a mistake is an error", `
		dfs.client.failover.* dfs.client.https.* dfs.client.local.interfaces dfs.client.rbf.observer.* dfs.client.use.datanode.hostname
		dfs.client.ignore.namenode.default.kms.uri dfs.client.key.provider.*
		dfs.data.transfer.saslproperties.* dfs.encrypt.data.transfer.* dfs.nameservices dfs.trustedchannel.*
		dfs.datanode.kerberos.principal dfs.namenode.kerberos.principal*
		hadoop.domainname.* hadoop.kerberos.* hadoop.rpc.protection hadoop.rpc.socket.* hadoop.socks.*
		hadoop.security.credstore.* hadoop.security.kerberos.* hadoop.security.key.provider.path
		hadoop.security.kms.client.* hadoop.security.resolver.* hadoop.security.saslproperties.* hadoop.security.token.*
		hadoop.ssl.* hadoop.token.files hadoop.tokens ipc.client.* ipc.maximum.response.length ipc.ping.interval
		mapreduce.job.acl-* mapreduce.job.am-access-disabled mapreduce.job.complete.cancel.delegation.tokens mapreduce.job.credentials.*
		mapreduce.job.hdfs-servers* mapreduce.job.kerberos.* mapreduce.job.net.static.resolutions mapreduce.job.send-token-conf
		mapreduce.job.token.tracking.* mapreduce.jobhistory.address mapreduce.jobhistory.principal mapreduce.jobtracker.*
		mapreduce.shuffle-key-length mapreduce.shuffle.ssl.* yarn.client.* yarn.ipc.*
		yarn.resourcemanager.address yarn.resourcemanager.hostname yarn.resourcemanager.principal
		yarn.resourcemanager.ha.enabled yarn.resourcemanager.ha.rm-ids`},

	{"It tunes speed, memory or scratch space", `
		fs.har.impl.disable.cache fs.har.metadatacache.entries
		dfs.client-write-packet-size dfs.client.block.reader.* dfs.client.cache.* dfs.client.cached.conn.retry dfs.client.congestion.*
		dfs.client.context dfs.client.domain.socket.* dfs.client.hedged.* dfs.client.mmap.* dfs.client.output.stream.uniq.default.key
		dfs.client.read.prefetch.size dfs.client.read.short.circuit.* dfs.client.read.shortcircuit* dfs.client.read.striped.threadpool.size
		dfs.client.read.uri.cache.enabled dfs.client.read.use.cache.priority dfs.client.refresh.read-block-locations.*
		dfs.client.replica.accessor.builder.classes dfs.client.server-defaults.validity.period.ms dfs.client.short.circuit.*
		dfs.client.socket.send.buffer.size dfs.client.socketcache.* dfs.client.use.legacy.blockreader.local
		dfs.client.write.byte-array-manager.* dfs.client.write.max-packets-in-flight dfs.data.transfer.client.tcpnodelay
		dfs.data.transfer.max.packet.size dfs.domain.socket.* dfs.short.circuit.* dfs.stream-buffer-size
		fs.automatic.close fs.client.resolve.topology.enabled fs.creation.parallel.count fs.viewfs.enable.inner.cache
		hadoop.tmp.dir hadoop.service.shutdown.timeout io.file.buffer.size io.map.index.skip io.seqfile.local.dir seq.io.sort.* map.sort.class
		mapreduce.cluster.temp.dir mapreduce.ifile.* mapreduce.input.fileinputformat.list-status.num-threads mapreduce.job.input.file.*
		mapreduce.job.encrypted-intermediate-data-key-size-bits mapreduce.job.encrypted-intermediate-data.buffer.kb
		mapreduce.job.shuffle.provider.services mapreduce.map.combine.minspills mapreduce.map.output.compress
		mapreduce.map.sort.spill.percent mapreduce.multiple-outputs-close-threads mapreduce.reduce.input.buffer.percent
		mapreduce.reduce.markreset.* mapreduce.reduce.memory.totalbytes mapreduce.reduce.merge.* mapreduce.reduce.shuffle.*
		mapreduce.task.io.sort.* mapreduce.task.local.output.class stream.tmpdir`},

	{"It decides when and where tasks run, and in what size of container", `
		mapreduce.client.submit.file.replication mapreduce.cluster.mapmemory.mb mapreduce.cluster.reducememory.mb
		mapreduce.job.am.strict-locality mapreduce.job.finish-when-all-reducers-done mapreduce.job.heap.* mapreduce.job.max.split.locations
		mapreduce.job.node-label-expression mapreduce.job.num-opportunistic-maps-percent mapreduce.job.preemption mapreduce.job.priority
		mapreduce.job.queuename mapreduce.job.reduce.slowstart.* mapreduce.job.reducer.preempt.* mapreduce.job.reducer.unconditional-preempt.*
		mapreduce.job.running.* mapreduce.job.sharedcache.* mapreduce.job.cache.sharedcache.* mapreduce.job.speculative.* mapreduce.job.ubertask.*
		mapreduce.map.cpu.vcores mapreduce.map.memory.mb mapreduce.map.node-label-expression mapreduce.map.resource.* mapreduce.map.speculative
		mapreduce.reduce.cpu.vcores mapreduce.reduce.memory.mb mapreduce.reduce.node-label-expression mapreduce.reduce.resource.*
		mapreduce.reduce.speculative yarn.app.mapreduce.am.containerlauncher.* yarn.app.mapreduce.am.job.client.*
		yarn.app.mapreduce.am.job.task.listener.* yarn.app.mapreduce.am.resource.* yarn.app.mapreduce.am.scheduler.*
		yarn.app.mapreduce.am.staging-dir.erasurecoding.enabled yarn.resource-types`},

	{"It decides only whether a failure is retried, or when a job is stopped", `
		dfs.client.block.write.locateFollowingBlock.* dfs.client.block.write.replace-datanode-on-failure.* dfs.client.block.write.retries
		dfs.client.datanode-restart.timeout dfs.client.deadnode.* dfs.client.mark.slownode.* dfs.client.max.block.acquire.failures
		dfs.client.pipeline.recovery.* dfs.client.retry.* dfs.client.socket-timeout dfs.client.test.*
		dfs.client.write.exclude.nodes.* dfs.client.write.recover.lease.on.close.exception dfs.datanode.socket.write.timeout
		fs.viewfs.mounttable.nested.mount.point.supported
		mapred.child.ulimit mapred.task.*vmem mapred.task.maxpmem mapreduce.am.max-attempts
		mapreduce.fileoutputcommitter.cleanup-failures.ignored mapreduce.fileoutputcommitter.failures.attempts
		mapreduce.job.cache.limit.* mapreduce.job.counters.* mapreduce.job.dfs.storage.capacity.* mapreduce.job.local-fs.*
		mapreduce.job.max.map mapreduce.job.maxtaskfailures.* mapreduce.job.restart.recover mapreduce.job.split.metainfo.maxsize
		mapreduce.jobclient.retry.* mapreduce.map.maxattempts mapreduce.map.ulimit mapreduce.reduce.maxattempts mapreduce.reduce.ulimit
		mapreduce.task.exit.* mapreduce.task.local-fs.* mapreduce.task.ping-for-liveliness-check.* mapreduce.task.spill.files.count.limit
		mapreduce.task.stuck.* mapreduce.task.timeout* yarn.app.mapreduce.am.hard-kill-timeout-ms yarn.app.mapreduce.am.job.committer.*
		yarn.app.mapreduce.client-am.* yarn.app.mapreduce.client.* yarn.resourcemanager.connect.*`},

	{"It lets Hadoop pass over damaged data, where Howdah fails and names the damage", `io.skip.checksum.errors`},

	{"It concerns logs, progress, metrics or notices", `
		dfs.client.slow.io.* dfs.metrics.* fs.client.htrace.* fs.iostatistics.* fs.shell.htrace.*
		hadoop.caller.* hadoop.common.configuration.version hadoop.hdfs.configuration.version hadoop.htrace.* hadoop.metrics.*
		hadoop.prometheus.* hadoop.security.sensitive-config-keys hadoop.system.tags hadoop.tags.* rpc.metrics.*
		mapreduce.client.completion.* mapreduce.client.output.filter mapreduce.client.progressmonitor.*
		mapreduce.job.emit-timeline-data mapreduce.job.end-notification.* mapreduce.job.log4j-properties-file mapreduce.job.name
		mapreduce.job.process-tree.class mapreduce.job.redacted-properties mapreduce.job.tags
		mapreduce.multipleoutputs.counters mo.counters stream.recordreader.statuschars
		mapreduce.map.debug.script mapreduce.map.log.level mapreduce.reduce.debug.script mapreduce.reduce.log.level
		mapreduce.task.combine.progress.records mapreduce.task.debugout.lines mapreduce.task.files.preserve.* mapreduce.task.log.*
		mapreduce.task.max.status.length mapreduce.task.merge.progress.records mapreduce.task.profile* mapreduce.task.progress-report.*
		mapreduce.task.userlog.* mapreduce.workflow.* yarn.app.mapreduce.am.container.log.* yarn.app.mapreduce.am.log.level
		yarn.app.mapreduce.am.webapp.* yarn.app.mapreduce.shuffle.log.* yarn.app.mapreduce.task.container.log.*
		yarn.log-aggregation* yarn.log.* yarn.nodemanager.remote-app-log-dir* yarn.system-metrics-publisher.* yarn.timeline-service.*`},

	{"It sets up a JVM or its libraries", `
		hadoop.security.crypto.buffer.size hadoop.security.crypto.codec.* hadoop.security.crypto.jce* hadoop.security.java.*
		hadoop.security.openssl.* hadoop.security.random.* hadoop.security.secure.random.* io.erasurecode.codec.* io.compression.codec.lzo.class
		mapreduce.admin.user.shell mapreduce.app-submission.*
		mapreduce.application.* mapreduce.client.libjars.* mapreduce.job.classloader* mapreduce.job.classpath.* mapreduce.job.jar.unpack.pattern
		mapreduce.job.jobjar.* mapreduce.job.jvm.numtasks mapreduce.job.user.classpath.first mapreduce.jvm.*
		yarn.app.mapreduce.am.admin-command-opts yarn.app.mapreduce.am.admin.user.env yarn.app.mapreduce.am.command-opts
		yarn.app.mapreduce.am.env yarn.application.classpath stream.shipped.hadoopstreaming`},

	{"It changes the compressed bytes, but not the data in them", `
		bzip2.compress.* zlib.compress.* io.compression.codec.bzip2.library io.compression.codec.lz4.use.lz4hc
		io.compression.codec.zstd.buffersize io.compression.codec.zstd.level`},

	{"It changes how the output is committed, but not the parts that result", `
		mapreduce.fileoutputcommitter.algorithm.version mapreduce.fileoutputcommitter.cleanup.skipped
		mapreduce.fileoutputcommitter.task.cleanup.enabled mapreduce.job.committer.*.cleanup.needed`},

	{"It belongs to a file system, a class or a mode that is itself refused", `
		adl.* dfs.http.client.* dfs.webhdfs.* fs.adl.oauth2.* fs.azure.* fs.ftp.* ftp.*
		io.compress.passthrough.extension tfile.*
		aggregator.descriptor* mapreduce.aggregate.* mapreduce.chain.* mapreduce.input.multipleinputs.*
		mapreduce.input.sequencefileinputfilter.* stream.recordreader.lookahead stream.recordreader.maxrec
		mapreduce.outputcommitter.named.classname mapreduce.job.skip.outdir mapreduce.job.skiprecords
		mapreduce.map.skip.proc-count.* mapreduce.reduce.skip.proc-count.* mapreduce.task.skip.*`},

	{"A job does not use the feature, such as the trash, FileContext or a symbolic link in HDFS", `
		dfs.checksum.combine.mode dfs.checksum.ec.socket-timeout
		file.blocksize file.client-write-packet-size file.replication file.stream-buffer-size
		fs.AbstractFileSystem.SCHEME.impl fs.client.resolve.remote.symlinks fs.trash.* fs.viewfs.mount.links.as.symlinks fs.viewfs.trash.*
		fs.homeDir hadoop.shell.*`},

	{"The job's Go definition says it, in its types and its calls", `
		mapred.mapper.new-api mapred.reducer.new-api mapreduce.job.output.key.class mapreduce.job.output.value.class
		mapreduce.map.output.key.class mapreduce.map.output.value.class mapreduce.multipleoutputs mapreduce.multipleoutputs.namedOutput.*
		mapreduce.mapper.multithreadedmapper.mapclass mo.namedOutputs mo.namedOutput.*`},

	{"Hadoop overwrites it for each job or task", `
		mapreduce.client.genericoptionsparser.used mapreduce.input.fileinputformat.numinputfiles mapreduce.job.application.attempt.id
		mapreduce.job.cache.archives.* mapreduce.job.cache.files.* mapreduce.job.cache.local.* mapreduce.job.cache.symlink.create
		mapreduce.job.dir mapreduce.job.id mapreduce.job.local.dir mapreduce.job.splitfile mapreduce.job.submithost* mapreduce.job.user.name
		mapreduce.map.input.* mapreduce.task.attempt.id mapreduce.task.id mapreduce.task.ismap mapreduce.task.output.dir
		mapreduce.task.partition mapreduce.task.uberized mo.config.namedOutput
		stream.addenvironment stream.*.streamprocessor stream.*.input.writer.class stream.*.output.reader.class`},
}

// notKeys are strings in Hadoop's classes that only look like the names of settings.
const notKeys = `file.out file.out.index file.separator fs.capability.* fs.option.* mapreduce.outputcommitter.factory.scheme
	stream.recordreader.`
