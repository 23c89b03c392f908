-- Recorded from a running RisingWave 3.0.3: the columns that JdbcCatalog reads, in a form that PostgreSQL loads.
CREATE OR REPLACE FUNCTION pg_catalog.version() RETURNS text LANGUAGE sql
  AS $$ SELECT 'PostgreSQL 13.14.0-RisingWave-3.0.3 (unknown)' $$;
CREATE SCHEMA rw_catalog;

CREATE TABLE rw_catalog.rw_schemas (id int, name varchar, owner int);
INSERT INTO rw_catalog.rw_schemas VALUES
  (2, 'public', 1), (3, 'pg_catalog', 1), (4, 'information_schema', 1), (5, 'rw_catalog', 1), (6, 'sales', 1),
  (7, 'Ops', 1);

CREATE TABLE rw_catalog.rw_users (id int, name varchar, is_super boolean, is_admin boolean);
INSERT INTO rw_catalog.rw_users VALUES
  (1, 'root', true, false), (2, 'postgres', true, false), (3, 'rwadmin', true, true), (4, 'deploy', false, false),
  (5, 'reader', false, false);

CREATE TABLE rw_catalog.rw_relations (id int, schema_id int, name varchar, relation_type varchar);
INSERT INTO rw_catalog.rw_relations VALUES
  (8, 2, 't', 'table'), (9, 2, 'merged', 'table'), (10, 2, 'totals', 'materialized view'),
  (13, 6, 'grand', 'materialized view'), (16, 2, 'recent', 'view'), (17, 2, 'by_v', 'index'),
  (19, 2, 'changes', 'subscription'), (23, 2, 'orders_out', 'sink'), (26, 6, 'orders_out', 'sink'),
  (29, 7, 'Audit Log', 'sink'), (32, 2, 'events_out', 'sink'), (35, 2, 'via_bus', 'sink'),
  (38, 2, 'into_merged', 'sink'), (41, 2, 'hole', 'sink'), (44, 2, 'constant', 'sink'), (46, 2, 'joined', 'sink'),
  (54, 6, 'direct', 'sink'), (57, 2, 'wide', 'sink'), (69, 2, 'clicks', 'source'), (71, 2, 'from_clicks', 'sink'),
  (74, 2, 'click_counts', 'materialized view');

CREATE TABLE rw_catalog.rw_sinks (id int, schema_id int, name varchar, connector varchar, owner int, connection_id int, connector_props jsonb);
INSERT INTO rw_catalog.rw_sinks VALUES
  (23, 2, 'orders_out', 'KAFKA', 1, NULL, '{"topic": {"type": "plaintext", "value": "orders"}, "connector": {"type": "plaintext", "value": "kafka"}, "properties.sasl.password": {"type": "plaintext", "value": "hunter2-a"}, "properties.bootstrap.server": {"type": "plaintext", "value": "127.0.0.1:19092"}, "properties.enable.idempotence": {"type": "plaintext", "value": "true"}}'),
  (26, 6, 'orders_out', 'ICEBERG', 1, NULL, '{"type": {"type": "plaintext", "value": "append-only"}, "connector": {"type": "plaintext", "value": "iceberg"}, "s3.region": {"type": "plaintext", "value": "r"}, "table.name": {"type": "plaintext", "value": "t"}, "s3.endpoint": {"type": "plaintext", "value": "http://127.0.0.1:19999"}, "catalog.type": {"type": "plaintext", "value": "storage"}, "database.name": {"type": "plaintext", "value": "d"}, "s3.access.key": {"type": "plaintext", "value": "a"}, "s3.secret.key": {"type": "plaintext", "value": "hunter2-b"}, "warehouse.path": {"type": "plaintext", "value": "s3://b/w"}, "force_append_only": {"type": "plaintext", "value": "true"}, "commit_checkpoint_interval": {"type": "plaintext", "value": "60"}, "create_table_if_not_exists": {"type": "plaintext", "value": "true"}}'),
  (29, 7, 'Audit Log', 'JDBC', 1, NULL, '{"type": {"type": "plaintext", "value": "append-only"}, "user": {"type": "plaintext", "value": "u"}, "jdbc.url": {"type": "plaintext", "value": "jdbc:mysql://127.0.0.1:19999/d"}, "password": {"type": "plaintext", "value": "hunter2-c"}, "connector": {"type": "plaintext", "value": "jdbc"}, "table.name": {"type": "plaintext", "value": "t"}, "force_append_only": {"type": "plaintext", "value": "true"}}'),
  (32, 2, 'events_out', 'PULSAR', 1, NULL, '{"topic": {"type": "plaintext", "value": "orders"}, "connector": {"type": "plaintext", "value": "pulsar"}, "service.url": {"type": "plaintext", "value": "pulsar://127.0.0.1:19999"}, "routing_mode": {"type": "plaintext", "value": "single"}}'),
  (35, 2, 'via_bus', 'KAFKA', 1, 22, '{"topic": {"type": "plaintext", "value": "orders"}, "connector": {"type": "plaintext", "value": "kafka"}, "properties.bootstrap.server": {"type": "plaintext", "value": "127.0.0.1:19092"}, "properties.security.protocol": {"type": "plaintext", "value": "plaintext"}}'),
  (38, 2, 'into_merged', 'TABLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "table"}}'),
  (41, 2, 'hole', 'BLACKHOLE', 3, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (44, 2, 'constant', 'BLACKHOLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (46, 2, 'joined', 'BLACKHOLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (54, 6, 'direct', 'KAFKA', 1, NULL, '{"topic": {"type": "plaintext", "value": "orders"}, "connector": {"type": "plaintext", "value": "kafka"}, "properties.bootstrap.server": {"type": "plaintext", "value": "127.0.0.1:19092"}}'),
  (57, 2, 'wide', 'BLACKHOLE', 4, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (71, 2, 'from_clicks', 'BLACKHOLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}');

CREATE TABLE rw_catalog.rw_sink_decouple (sink_id int, is_decouple boolean);
INSERT INTO rw_catalog.rw_sink_decouple VALUES
  (23, true), (26, true), (29, true), (32, true), (35, true), (38, false), (41, false), (44, false), (46, false),
  (54, false), (57, true), (71, false);

CREATE TABLE rw_catalog.rw_connections (id int, schema_id int, name varchar, connection_params varchar);
INSERT INTO rw_catalog.rw_connections VALUES
  (22, 2, 'bus', '{"properties.bootstrap.server":"127.0.0.1:19092","properties.security.protocol":"plaintext"}');

CREATE TABLE rw_catalog.rw_secrets (id int, schema_id int, name varchar);

CREATE TABLE rw_catalog.rw_streaming_jobs (id int, max_parallelism int, status varchar);
INSERT INTO rw_catalog.rw_streaming_jobs VALUES
  (8, 256, 'CREATED'), (9, 256, 'CREATED'), (10, 256, 'CREATED'), (13, 256, 'CREATED'), (17, 256, 'CREATED'),
  (23, 256, 'CREATED'), (26, 256, 'CREATED'), (29, 256, 'CREATED'), (32, 256, 'CREATED'), (35, 256, 'CREATED'),
  (38, 256, 'CREATED'), (41, 256, 'CREATED'), (44, 256, 'CREATED'), (46, 256, 'CREATED'), (54, 16, 'CREATED'),
  (57, 1024, 'CREATED'), (65, 256, 'CREATED'), (66, 256, 'CREATED'), (69, 256, 'CREATED'), (71, 256, 'CREATED'),
  (74, 256, 'CREATED');

CREATE TABLE rw_catalog.rw_fragments (fragment_id int, table_id int, flags varchar[], max_parallelism int, parallelism_policy varchar);
INSERT INTO rw_catalog.rw_fragments VALUES
  (1, 8, '{MVIEW,UPSTREAM_SINK_UNION}', 256, 'inherit(bounded(4))'),
  (2, 8, '{SOURCE,DML}', 256, 'inherit(bounded(4))'),
  (3, 9, '{MVIEW,UPSTREAM_SINK_UNION}', 256, 'inherit(bounded(4))'),
  (4, 9, '{SOURCE,DML}', 256, 'inherit(bounded(4))'), (5, 10, '{MVIEW}', 256, 'inherit(bounded(64))'),
  (6, 10, '{STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(64))'),
  (7, 13, '{MVIEW}', 1, 'single'),
  (8, 13, '{STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(64))'),
  (9, 17, '{MVIEW}', 256, 'inherit(bounded(64))'), (10, 17, '{STREAM_SCAN}', 256, 'inherit(bounded(64))'),
  (12, 23, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (13, 26, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (14, 29, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (15, 32, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (16, 35, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (17, 38, '{SINK,STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (18, 41, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (19, 44, '{SINK,VALUES}', 1, 'single'), (20, 46, '{SINK}', 256, 'inherit(bounded(8))'),
  (21, 46, '{STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (22, 46, '{STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (23, 54, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (24, 57, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (25, 65, '{MVIEW,UPSTREAM_SINK_UNION}', 256, 'inherit(bounded(4))'),
  (26, 65, '{SOURCE,DML}', 256, 'inherit(bounded(4))'),
  (27, 66, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (28, 69, '{SOURCE}', 256, 'inherit(bounded(4))'), (29, 71, '{SINK,SOURCE_SCAN}', 256, 'upstream_fragment([28])'),
  (30, 74, '{MVIEW}', 256, 'inherit(bounded(64))'), (31, 74, '{SOURCE_SCAN}', 256, 'upstream_fragment([28])');

CREATE TABLE rw_catalog.rw_depend (objid int, refobjid int);
INSERT INTO rw_catalog.rw_depend VALUES
  (9, 38), (10, 8), (13, 8), (16, 8), (17, 8), (19, 8), (23, 8), (26, 8), (29, 8), (32, 8), (35, 8), (35, 22),
  (38, 8), (41, 10), (46, 8), (46, 10), (46, 17), (54, 8), (57, 8), (66, 65), (71, 69), (74, 69);
