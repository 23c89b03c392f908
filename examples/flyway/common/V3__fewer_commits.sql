-- An Iceberg key: it passes because V2, in the other folder, has run.
ALTER SINK payments_out CONNECTOR WITH (commit_checkpoint_interval = 120);
