-- What RisingWave 3.0.3 did on the cluster of catalog.sql, run by bo, who is not a superuser.
ALTER SINK public.b SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.d SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.h SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.of_bus SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.of_fed SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.of_own SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.of_view SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK sales.d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.e SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.g SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK h SET PARALLELISM = 300; -- refused
ALTER SINK public.of_view SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.of_bus RENAME TO bus; -- refused
ALTER SINK h CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.of_bus CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
ALTER SINK d SET SCHEMA sales; -- refused
ALTER SINK sales.e SET SCHEMA public; -- refused
ALTER SINK public.b SET SCHEMA sales; -- refused
ALTER SINK public.b CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- refused
ALTER SINK public.h RENAME TO h; -- refused
ALTER SINK b SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK h SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK sales.d CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- ok
ALTER SINK sales.d CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- ok
ALTER SINK sales.e CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
ALTER SINK sales.e SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.d CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- ok
ALTER SINK d RENAME TO d; -- refused
ALTER SINK sales.d SET SCHEMA public; -- refused
ALTER SINK public.d RENAME TO h; -- refused
ALTER SINK h SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK sales.f SET PARALLELISM = 300; -- refused
ALTER SINK a SET PARALLELISM = 2; -- refused
ALTER SINK sales.d RENAME TO d; -- refused
ALTER SINK b SET PARALLELISM = 300; -- refused
ALTER SINK d SET PARALLELISM = 2; -- refused
ALTER SINK b SET PARALLELISM = 1; -- refused
ALTER SINK b SET PARALLELISM = 1; -- refused
ALTER SINK sales.g SET PARALLELISM = 2; -- ok
ALTER SINK sales.d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.g CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
ALTER SINK h SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK b RENAME TO h; -- refused
ALTER SINK sales.e CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- refused
ALTER SINK public.b RENAME TO h; -- refused
ALTER SINK public.h SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.of_view CONNECTOR WITH (properties.sasl.username = 'u'); -- refused
ALTER SINK h SET PARALLELISM = 1; -- ok
ALTER SINK public.d RENAME TO a; -- refused
ALTER SINK sales.g CONNECTOR WITH (properties.client.id = 'x'); -- refused
ALTER SINK of_own RENAME TO b; -- refused
ALTER SINK g SET PARALLELISM = 300; -- refused
ALTER SINK of_view RENAME TO h; -- refused
ALTER SINK public.d SWAP WITH public.h; -- refused
ALTER SINK public.b SWAP WITH public.h; -- refused
