-- What RisingWave 3.0.3 did on the cluster of catalog.sql, run by root while the sink `slow` was backfilling.
ALTER SINK slow SET BACKFILL_RATE_LIMIT = 2; -- ok
ALTER SINK slow SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK slow SET PARALLELISM = 1; -- unready
ALTER SINK slow SET CONFIG (streaming.developer.chunk_size = 512); -- unready
ALTER SINK slow CONNECTOR WITH (properties.batch.size = 4096); -- unready
ALTER SINK public.c SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.e SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.g SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.of_bus SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.of_fed SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.of_own SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.of_view SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK sales.d SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK sales.f SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.h SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.h SET SCHEMA public; -- ok
ALTER SINK public.of_fed CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.of_own CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK c SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK sales.f CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
ALTER SINK public.h RENAME TO fed; -- refused
ALTER SINK g SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.of_own CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK sales.d CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
ALTER SINK sales.d RENAME TO b; -- ok
ALTER SINK d RENAME TO b; -- refused
ALTER SINK e RENAME TO d; -- ok
ALTER SINK public.g SET SCHEMA sales; -- ok
ALTER SINK public.of_bus SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK h SET PARALLELISM = 300; -- refused
ALTER SINK public.of_own CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- refused
ALTER SINK public.of_own CONNECTOR WITH (properties.sasl.username = 'u'); -- refused
ALTER SINK sales.g SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.g SET PARALLELISM = 1; -- ok
ALTER SINK of_own SET SCHEMA sales; -- ok
ALTER SINK public.of_view SET SCHEMA public; -- ok
ALTER SINK public.of_bus SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK h SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.b SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK of_fed CONNECTOR WITH (properties.client.id = 'x'); -- refused
ALTER SINK sales.of_own CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK sales.f CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK sales.e SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK h SET PARALLELISM = 300; -- refused
ALTER SINK h CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.g SWAP WITH public.e; -- refused
ALTER SINK public.c SWAP WITH public.of_view; -- ok
ALTER SINK public.c SWAP WITH public.of_bus; -- ok
