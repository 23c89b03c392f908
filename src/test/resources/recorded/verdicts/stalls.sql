-- Recorded from a running RisingWave 3.0.3: docs/verdicts.md gives the method. Each paragraph ran in an empty database.

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 0); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 5); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = '-1'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 1.5); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 'soon'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = ''); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'doris', type = 'append-only', force_append_only = 'true', doris.url = 'http://127.0.0.1:19999', doris.user = 'u', doris.password = 'p', doris.database = 'd', doris.table = 't');
ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = '18446744073709551616'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (write_batch_size = 0); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (write_batch_size = 5); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (write_batch_size = '-1'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (write_batch_size = 1.5); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (write_batch_size = 'soon'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (write_batch_size = ''); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (write_batch_size = '18446744073709551616'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = 0); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = 5); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = '-1'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = 1.5); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = 'soon'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = ''); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'turbopuffer', base_url = 'http://127.0.0.1:19999', api_key = 'k', namespace = 'n', type = 'upsert', primary_key = 'id');
ALTER SINK s CONNECTOR WITH (max_linger_second = '18446744073709551616'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'SINGLE'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'round_robin'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'RoundRobinPartition'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'round-robin'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'sticky'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = ''); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 1); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing_mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.properties.routing.mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.properties.routing_mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.routing.mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.routing_mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (routing_mode = 'single'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'single', pulsar.properties.routing_mode = 'single'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders', properties.routing.mode = 'single') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing_mode = 'round_robin'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders', properties.routing.mode = 'single') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.routing.mode = 'round_robin'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders', pulsar.routing_mode = 'single') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (routing_mode = 'round_robin'); -- stalls

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'pulsar', service.url = 'pulsar://127.0.0.1:19999', topic = 'orders', routing_mode = 'single') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (pulsar.properties.routing_mode = 'round_robin'); -- stalls
