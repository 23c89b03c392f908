-- Recorded from a running RisingWave 3.0.3: docs/verdicts.md gives the method. Each paragraph ran in an empty database.

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = ''); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = 0); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = 'soon'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 1.5); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'sticky'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.properties.routing_mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 5); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.routing.mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.routing_mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.message.max.bytes = '1000000000'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.security.protocol = 'PLAINTEXT'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.retry.backoff.ms = '1'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.enable.idempotence = true, properties.request.required.acks = 1); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.reconnect.backoff.ms = 20000); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.client.id = ''); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.reconnect.backoff.ms = 10000); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.retry.backoff.ms = '300001'); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.reconnect.backoff.max.ms = 50); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.kbytes = '1'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.reconnect.backoff.max.ms = '3600000'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.message.timeout.ms = '2147483648'); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.request.required.acks = '-2'); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.reconnect.backoff.ms = '3600001'); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.message.send.max.retries = '-1'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.messages = '-1'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.reconnect.backoff.max.ms = '-1'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.message.timeout.ms = '-1'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.reconnect.backoff.ms = '-1'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.statistics.interval.ms = '-1'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET PARALLELISM = 0 DEFERRED; -- ok
ALTER SINK s SET PARALLELISM = 0; -- ok
ALTER SINK s SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK s SET PARALLELISM = 1; -- ok
ALTER SINK s SET PARALLELISM = 2 DEFERRED; -- ok
ALTER SINK s SET PARALLELISM = 2; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET BACKFILL_PARALLELISM = 0 DEFERRED; -- ok
ALTER SINK s SET BACKFILL_PARALLELISM = 0; -- ok
ALTER SINK s SET BACKFILL_PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK s SET BACKFILL_PARALLELISM = 1; -- ok
ALTER SINK s SET BACKFILL_PARALLELISM = 2 DEFERRED; -- ok
ALTER SINK s SET BACKFILL_PARALLELISM = 2; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
SET sink_decouple = 'true';
CREATE SINK hole FROM t WITH (connector = 'blackhole');
CREATE SINK k FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK into_u INTO u FROM t;
CREATE SINK constant AS SELECT 1 AS id WITH (connector = 'blackhole');
ALTER SINK hole SET SINK_RATE_LIMIT = 0; -- ok
ALTER SINK hole SET SINK_RATE_LIMIT = 1; -- ok
ALTER SINK hole SET SINK_RATE_LIMIT = 007; -- ok
ALTER SINK hole SET SINK_RATE_LIMIT = 2147483647; -- ok
ALTER SINK hole SET SINK_RATE_LIMIT = 2147483648; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = DEFAULT; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
SET sink_decouple = 'default';
CREATE SINK hole FROM t WITH (connector = 'blackhole');
CREATE SINK k FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK into_u INTO u FROM t;
CREATE SINK constant AS SELECT 1 AS id WITH (connector = 'blackhole');
ALTER SINK hole SET SINK_RATE_LIMIT = 0; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 1; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 007; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 2147483647; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 2147483648; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = DEFAULT; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
SET sink_decouple = 'false';
CREATE SINK hole FROM t WITH (connector = 'blackhole');
CREATE SINK k FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK into_u INTO u FROM t;
CREATE SINK constant AS SELECT 1 AS id WITH (connector = 'blackhole');
ALTER SINK hole SET SINK_RATE_LIMIT = 0; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 1; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 007; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 2147483647; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = 2147483648; -- refused
ALTER SINK hole SET SINK_RATE_LIMIT = DEFAULT; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.kbytes = 0); -- stored
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.kbytes = 1); -- stored
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.kbytes = 7); -- stored
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.kbytes = '5000'); -- stored
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.kbytes = '-1'); -- refused
ALTER SINK s CONNECTOR WITH (properties.queue.buffering.max.kbytes = '+4'); -- stored

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK s CONNECTOR WITH (compaction.write_parquet_compression = 0); -- refused
ALTER SINK s CONNECTOR WITH (compaction.write_parquet_compression = 1); -- refused
ALTER SINK s CONNECTOR WITH (compaction.write_parquet_compression = 7); -- refused
ALTER SINK s CONNECTOR WITH (compaction.write_parquet_compression = '5000'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.write_parquet_compression = '-1'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.write_parquet_compression = '+4'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.request.required.acks = 0); -- stored
ALTER SINK s CONNECTOR WITH (properties.request.required.acks = 1); -- stored
ALTER SINK s CONNECTOR WITH (properties.request.required.acks = 7); -- stored
ALTER SINK s CONNECTOR WITH (properties.request.required.acks = '5000'); -- stored
ALTER SINK s CONNECTOR WITH (properties.request.required.acks = '-1'); -- stored
ALTER SINK s CONNECTOR WITH (properties.request.required.acks = '+4'); -- stored

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK s CONNECTOR WITH (snapshot_expiration_retain_last = 0); -- ok
ALTER SINK s CONNECTOR WITH (snapshot_expiration_retain_last = 1); -- ok
ALTER SINK s CONNECTOR WITH (snapshot_expiration_retain_last = 7); -- ok
ALTER SINK s CONNECTOR WITH (snapshot_expiration_retain_last = '5000'); -- ok
ALTER SINK s CONNECTOR WITH (snapshot_expiration_retain_last = '-1'); -- ok
ALTER SINK s CONNECTOR WITH (snapshot_expiration_retain_last = '+4'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.ssl.certificate.location = 0); -- stored
ALTER SINK s CONNECTOR WITH (properties.ssl.certificate.location = 1); -- stored
ALTER SINK s CONNECTOR WITH (properties.ssl.certificate.location = 7); -- stored
ALTER SINK s CONNECTOR WITH (properties.ssl.certificate.location = '5000'); -- stored
ALTER SINK s CONNECTOR WITH (properties.ssl.certificate.location = '-1'); -- stored
ALTER SINK s CONNECTOR WITH (properties.ssl.certificate.location = '+4'); -- stored

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = 0); -- refused
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = 1); -- ok
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = 7); -- ok
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = '5000'); -- ok
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = '-1'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = '+4'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'elasticsearch', url = 'http://127.0.0.1:19999', index = 'i', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (batch_size_kb = 0); -- ok
ALTER SINK s CONNECTOR WITH (batch_size_kb = 1); -- ok
ALTER SINK s CONNECTOR WITH (batch_size_kb = 7); -- ok
ALTER SINK s CONNECTOR WITH (batch_size_kb = '5000'); -- ok
ALTER SINK s CONNECTOR WITH (batch_size_kb = '-1'); -- refused
ALTER SINK s CONNECTOR WITH (batch_size_kb = '+4'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s CONNECTOR; -- refused
ALTER SINK s CONNECTOR WITH (batch_num_messages = '2'); -- refused
ALTER SINK s CONNECTOR WITH (batch_size_kb = '2'); -- refused
ALTER SINK s CONNECTOR WITH (commit_checkpoint_interval = '2'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.delete_files_count_threshold = '2'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = '2'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'starrocks', type = 'append-only', force_append_only = 'true', starrocks.host = '127.0.0.1', starrocks.mysqlport = '19999', starrocks.httpport = '19999', starrocks.user = 'u', starrocks.password = 'p', starrocks.database = 'd', starrocks.table = 't');
ALTER SINK s CONNECTOR; -- ok
ALTER SINK s CONNECTOR WITH (batch_num_messages = '2'); -- refused
ALTER SINK s CONNECTOR WITH (batch_size_kb = '2'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.delete_files_count_threshold = '2'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.max_snapshots_num = '2'); -- refused
ALTER SINK s CONNECTOR WITH (compaction.small_files_threshold_mb = '2'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 0.5); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 0.5); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 0.5); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 0.5); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK d FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK a FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.c SET SCHEMA "Ops"; -- refused
ALTER SCHEMA sales RENAME TO "Ops";
ALTER SINK public.a SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK c SWAP WITH a; -- ok
ALTER SINK archive."A" SET SCHEMA sales; -- refused
ALTER SINK c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK sales."A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE INDEX b ON public.t (v);
ALTER SINK a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK d RENAME TO "A"; -- ok
ALTER SINK public."A" RENAME TO b; -- refused
ALTER SINK "A" OWNER TO ana_6; -- refused
ALTER SINK a SWAP WITH public.c; -- ok
ALTER SINK "A" SET SCHEMA "Ops"; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK b FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK "A" FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK d FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.d SWAP WITH public.b; -- refused
ALTER SINK "A" SWAP WITH public.b; -- ok
ALTER SINK public.b OWNER TO rwadmin; -- ok
ALTER SINK totals RENAME TO totals; -- refused
ALTER SINK public.d SET SCHEMA rw_catalog; -- refused
SET search_path TO 'archive, public';
ALTER SINK public."A" SET SCHEMA archive; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'blackhole');
CREATE SINK totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK totals SWAP WITH sales.d; -- refused
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK b RENAME TO a; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK d FROM t WITH (connector = 'blackhole');
CREATE SINK totals FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK totals SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.d SET SCHEMA archive; -- refused
CREATE TABLE public.a (id int PRIMARY KEY, v varchar);
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK b RENAME TO a; -- refused
ALTER SINK d OWNER TO root; -- ok
ALTER SINK "A" RENAME TO c; -- refused
ALTER SINK totals SWAP WITH archive.b; -- refused
ALTER SINK public."A" SWAP WITH public.c; -- ok
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public."A" SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.c SET SCHEMA sales; -- ok
ALTER SINK totals SWAP WITH public.d; -- ok
