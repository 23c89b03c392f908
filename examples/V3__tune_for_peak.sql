ALTER SINK orders_out SET PARALLELISM = 8;

ALTER SINK orders_out CONNECTOR WITH (
  properties.batch.size = '262144',
  properties.queue.buffering.max.ms = '20',
  properties.enable.idempotence = 'true'
);

-- Fewer, larger commits make fewer small files.
ALTER SINK revenue_lake CONNECTOR WITH (commit_checkpoint_interval = 120);

ALTER FRAGMENT 41, 42 SET PARALLELISM = ADAPTIVE;
