-- Recorded from the cluster of catalog.sql, in this order.
ALTER FRAGMENT 1 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 2 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 3 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 4 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 5 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 6 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 7 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 8 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 9 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 10 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 12 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 13 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 14 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 15 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 16 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 17 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 18 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 19 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 20 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 21 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 22 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 23 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 24 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 25 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 26 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 27 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 28 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 29 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 30 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 31 SET RATE_LIMIT = 500; -- ok
ALTER FRAGMENT 11 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 999 SET RATE_LIMIT = 500; -- refused
ALTER FRAGMENT 1 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 2 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 6 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 7 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 11 SET PARALLELISM = 1; -- refused
ALTER FRAGMENT 12 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 19 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 27 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 28 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 29 SET PARALLELISM = 1; -- refused
ALTER FRAGMENT 30 SET PARALLELISM = 1; -- ok
ALTER FRAGMENT 31 SET PARALLELISM = 1; -- refused
ALTER FRAGMENT 28, 29 SET PARALLELISM = 2; -- ok
ALTER FRAGMENT 28, 31 SET PARALLELISM = 2; -- ok
ALTER FRAGMENT 5, 999 SET PARALLELISM = 2; -- refused
ALTER FRAGMENT 5, 6 SET PARALLELISM = ADAPTIVE; -- ok
ALTER FRAGMENT 5, 6 SET RATE_LIMIT = 5; -- refused
ALTER FRAGMENT 6 SET BACKFILL_RATE_LIMIT = 5; -- refused
ALTER SINK orders_out SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK orders_out SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK orders_out SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK orders_out SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK orders_out CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK orders_out CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK orders_out OWNER TO postgres; -- ok
ALTER SINK sales.orders_out SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK sales.orders_out SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.orders_out SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK sales.orders_out SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK sales.orders_out CONNECTOR WITH (commit_checkpoint_interval = 3); -- ok
ALTER SINK sales.orders_out CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK sales.orders_out OWNER TO postgres; -- ok
ALTER SINK "Ops"."Audit Log" SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK "Ops"."Audit Log" SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK "Ops"."Audit Log" SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK "Ops"."Audit Log" SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK "Ops"."Audit Log" CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK "Ops"."Audit Log" CONNECTOR WITH (password = 'p2'); -- ok
ALTER SINK "Ops"."Audit Log" OWNER TO postgres; -- ok
ALTER SINK events_out SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK events_out SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK events_out SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK events_out SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK events_out CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK events_out CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK events_out OWNER TO postgres; -- ok
ALTER SINK via_bus SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK via_bus SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK via_bus SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK via_bus SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK via_bus CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK via_bus CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK via_bus OWNER TO postgres; -- ok
ALTER SINK into_merged SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK into_merged SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK into_merged SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK into_merged SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK into_merged CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK into_merged CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK into_merged OWNER TO postgres; -- ok
ALTER SINK hole SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK hole SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK hole SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK hole SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK hole CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK hole CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK hole OWNER TO postgres; -- refused
ALTER SINK constant SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK constant SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK constant SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK constant SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK constant CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK constant CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK constant OWNER TO postgres; -- ok
ALTER SINK from_clicks SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK from_clicks SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK from_clicks SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK from_clicks SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK from_clicks CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK from_clicks CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK from_clicks OWNER TO postgres; -- ok
ALTER SINK sales.direct SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK sales.direct SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.direct SET PARALLELISM = 17 DEFERRED; -- refused
ALTER SINK sales.direct SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK sales.direct CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK sales.direct CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK sales.direct OWNER TO postgres; -- ok
ALTER SINK wide SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK wide SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK wide SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK wide SET PARALLELISM = 512 DEFERRED; -- ok
ALTER SINK wide CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK wide CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK wide OWNER TO postgres; -- ok
ALTER SINK direct SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK direct SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK direct SET PARALLELISM = 17 DEFERRED; -- refused
ALTER SINK direct SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK direct CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK direct CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK direct OWNER TO postgres; -- refused
ALTER SINK elsewhere SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK elsewhere SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK elsewhere SET PARALLELISM = 17 DEFERRED; -- refused
ALTER SINK elsewhere SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK elsewhere CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK elsewhere CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK elsewhere OWNER TO postgres; -- refused
ALTER SINK totals SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK totals SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK totals SET PARALLELISM = 17 DEFERRED; -- refused
ALTER SINK totals SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK totals CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK totals OWNER TO postgres; -- refused
ALTER SINK dev.public.wide SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK dev.public.wide SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK dev.public.wide SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK dev.public.wide SET PARALLELISM = 512 DEFERRED; -- ok
ALTER SINK dev.public.wide CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK dev.public.wide CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK dev.public.wide OWNER TO postgres; -- ok
ALTER SINK other.public.elsewhere SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK other.public.elsewhere SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK other.public.elsewhere SET PARALLELISM = 17 DEFERRED; -- refused
ALTER SINK other.public.elsewhere SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK other.public.elsewhere CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK other.public.elsewhere CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK other.public.elsewhere OWNER TO postgres; -- refused
ALTER SINK ops."Audit Log" SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK ops."Audit Log" SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK ops."Audit Log" SET PARALLELISM = 17 DEFERRED; -- refused
ALTER SINK ops."Audit Log" SET PARALLELISM = 512 DEFERRED; -- refused
ALTER SINK ops."Audit Log" CONNECTOR WITH (commit_checkpoint_interval = 3); -- refused
ALTER SINK ops."Audit Log" CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK ops."Audit Log" OWNER TO postgres; -- refused
ALTER SINK via_bus CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- refused
ALTER SINK via_bus CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK orders_out OWNER TO nobody; -- refused
ALTER SINK wide RENAME TO t; -- refused
ALTER SINK wide RENAME TO totals; -- refused
ALTER SINK wide RENAME TO recent; -- refused
ALTER SINK wide RENAME TO by_v; -- refused
ALTER SINK wide RENAME TO clicks; -- refused
ALTER SINK wide RENAME TO hole; -- refused
ALTER SINK orders_out SET SCHEMA sales; -- refused
ALTER SINK orders_out SET SCHEMA nowhere; -- refused
ALTER SINK orders_out RENAME TO feed; -- ok
ALTER SINK orders_out SET SINK_RATE_LIMIT = 5; -- refused
ALTER SINK feed SET SCHEMA sales; -- ok
ALTER SINK sales.feed CONNECTOR WITH (properties.batch.size = 8192); -- ok
ALTER SINK sales.feed SWAP WITH sales.orders_out; -- ok
ALTER SINK sales.feed CONNECTOR WITH (properties.batch.size = 8192); -- refused
ALTER SINK sales.orders_out CONNECTOR WITH (properties.batch.size = 16384); -- ok
SET search_path TO sales, public;
ALTER SINK direct SET PARALLELISM = 17 DEFERRED; -- refused
ALTER SINK direct SET PARALLELISM = 16 DEFERRED; -- ok
DROP SINK direct;
ALTER SINK direct SET PARALLELISM = 2 DEFERRED; -- refused
CREATE SINK direct FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK direct SET PARALLELISM = 17 DEFERRED; -- ok
ALTER SINK direct CONNECTOR WITH (properties.batch.size = 1); -- refused
