-- Recorded from a running RisingWave 3.0.3: docs/verdicts.md gives the method. Each paragraph ran in an empty database.

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 0); -- ok
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 512); -- ok
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 010); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = true); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = ''); -- ok
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.actor_runtime_worker_threads_num = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.actor_runtime_worker_threads_num); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 0); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 512); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 010); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = true); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = ''); -- refused
ALTER SINK s SET CONFIG (streaming.async_stack_trace = 'On'); -- ok
ALTER SINK s SET CONFIG (streaming.async_stack_trace = "Off"); -- ok
ALTER SINK s SET CONFIG (streaming.async_stack_trace = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.async_stack_trace); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.aggressive_noop_update_elimination = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.aggressive_noop_update_elimination); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.cache_refill_policy = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.cache_refill_policy); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 0); -- stored
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.chunk_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.compute_client_config.connect_timeout_secs); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.compute_client_config.pool_setup_concurrency); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.connector_message_buffer_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.connector_message_buffer_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.default_enable_mem_preload_state_table = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.default_enable_mem_preload_state_table); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.disable_sync_log_store_dispatcher = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.disable_sync_log_store_dispatcher); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.dml_channel_initial_permits = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.dml_channel_initial_permits); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_actor_tokio_metrics = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_actor_tokio_metrics); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_arrangement_backfill = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_arrangement_backfill); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_auto_schema_change = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_auto_schema_change); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_executor_row_count = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_executor_row_count); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_explain_analyze_stats = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_explain_analyze_stats); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_shared_source = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_shared_source); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_snapshot_backfill = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_snapshot_backfill); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_state_table_vnode_stats_pruning); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.enable_vnode_key_stats_for_materialize); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_batched_permits = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.exchange_batched_permits); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_barriers = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.exchange_concurrent_barriers); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_concurrent_dispatchers = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.exchange_concurrent_dispatchers); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = ''); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_connection_pool_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.exchange_connection_pool_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.exchange_initial_permits = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.exchange_initial_permits); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.hash_agg_max_dirty_groups_heap_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.hash_join_entry_state_max_rows = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.hash_join_entry_state_max_rows); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_gap_fill_amplification_threshold = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.high_gap_fill_amplification_threshold); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.high_join_amplification_threshold = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.high_join_amplification_threshold); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_fetch_batch_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.iceberg_fetch_batch_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_list_interval_sec = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.iceberg_list_interval_sec); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.iceberg_sink_positional_delete_cache_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.iceberg_sink_write_parquet_max_row_group_rows); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_encoding_type = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.join_encoding_type); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.join_hash_map_evict_interval_rows = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.join_hash_map_evict_interval_rows); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.materialize_force_overwrite_on_no_check); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_barrier_batch_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.max_barrier_batch_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.max_concurrent_kv_log_store_historical_read); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.mem_preload_state_table_ids_blacklist); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.mem_preload_state_table_ids_whitelist); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_eviction_factor_aggressive); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_eviction_factor_graceful); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_eviction_factor_stable = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_eviction_factor_stable); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_lag = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_sequence_tls_lag); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_sequence_tls_step = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_sequence_tls_step); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_aggressive = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_threshold_aggressive); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_graceful = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_threshold_graceful); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_threshold_stable = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_threshold_stable); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.memory_controller_update_interval_ms = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.memory_controller_update_interval_ms); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = ''); -- ok
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.now_progress_ratio = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.now_progress_ratio); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.over_window_cache_policy = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.over_window_cache_policy); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_concurrency = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.project_expr_concurrency); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.project_expr_inflight_request_concurrency = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.project_expr_inflight_request_concurrency); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.refresh_scheduler_interval_sec = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.refresh_scheduler_interval_sec); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.snapshot_iter_rebuild_interval_secs); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.switch_jdbc_pg_to_native = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.switch_jdbc_pg_to_native); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_buffer_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.sync_log_store_buffer_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.sync_log_store_pause_duration_ms = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.sync_log_store_pause_duration_ms); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.topn_cache_min_capacity = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.topn_cache_min_capacity); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.unsafe_extreme_cache_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.unsafe_extreme_cache_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 0); -- ok
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 512); -- ok
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 010); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = true); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = ''); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.in_flight_barrier_nums = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.in_flight_barrier_nums); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 0); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 512); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 010); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = true); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = ''); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.snapshot_backfill_barrier_amplification_factor); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 0); -- ok
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 512); -- ok
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 010); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = true); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = ''); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.snapshot_backfill_finish_max_lagged_barriers); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 0); -- ok
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 512); -- ok
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 010); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = true); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = ''); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.unique_user_stream_errors = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.unique_user_stream_errors); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 0); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 512); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 010); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = true); -- ok
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = ''); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.unsafe_disable_strict_consistency = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.unsafe_disable_strict_consistency); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_chunk_size = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.stream_chunk_size); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.stream_exchange_initial_permits = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.stream_exchange_initial_permits); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming = 0); -- refused
ALTER SINK s SET CONFIG (streaming = 512); -- refused
ALTER SINK s SET CONFIG (streaming = 70000); -- refused
ALTER SINK s SET CONFIG (streaming = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming = 010); -- refused
ALTER SINK s SET CONFIG (streaming = true); -- refused
ALTER SINK s SET CONFIG (streaming = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming = '512'); -- refused
ALTER SINK s SET CONFIG (streaming = ''); -- refused
ALTER SINK s SET CONFIG (streaming = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming = NULL); -- refused
ALTER SINK s RESET CONFIG (streaming); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.nope = 0); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 512); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 010); -- refused
ALTER SINK s SET CONFIG (streaming.nope = true); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.nope = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.nope = ''); -- refused
ALTER SINK s SET CONFIG (streaming.nope = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.nope = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.nope = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.nope); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.nope = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.nope = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.nope); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 0); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 512); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 70000); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 4294967296); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 0.5); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 1e3); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = true); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 'true'); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = '512'); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = ''); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = 'On'); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = "Off"); -- ok
ALTER SINK s SET CONFIG (streaming.developer.compute_client_config.nope = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.compute_client_config.nope); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 0); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 512); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 70000); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 4294967296); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 0.5); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 1e3); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 010); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = true); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 'true'); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = '512'); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = ''); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = 'On'); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = "Off"); -- refused
ALTER SINK s SET CONFIG (batch.developer.chunk_size = NULL); -- refused
ALTER SINK s RESET CONFIG (batch.developer.chunk_size); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 0); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 512); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 70000); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 4294967296); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 0.5); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 1e3); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 010); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = true); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 'true'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = '512'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = ''); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = 'On'); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = "Off"); -- refused
ALTER SINK s SET CONFIG (streaming.developer.chunk_size.more = NULL); -- ok
ALTER SINK s RESET CONFIG (streaming.developer.chunk_size.more); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 0); -- stored
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 512); -- ok
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 70000); -- ok
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 4294967296); -- ok
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 0.5); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 1e3); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 010); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = true); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 'true'); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = '512'); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = ''); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = 'On'); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = "Off"); -- refused
ALTER SINK s SET CONFIG ("streaming.developer.chunk_size" = NULL); -- ok
ALTER SINK s RESET CONFIG ("streaming.developer.chunk_size"); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'blackhole');
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 0); -- stored
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 512); -- ok
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 70000); -- ok
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 4294967296); -- ok
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 9223372036854775808); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 0.5); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 1e3); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 010); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = true); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 'true'); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = '512'); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = ''); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = 'On'); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = "Off"); -- refused
ALTER SINK s SET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE = NULL); -- ok
ALTER SINK s RESET CONFIG (STREAMING.DEVELOPER.CHUNK_SIZE); -- ok
