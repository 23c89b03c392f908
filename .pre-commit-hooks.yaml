- id: rw-alter
  name: rw-alter
  description: Check RisingWave's ALTER SINK and ALTER FRAGMENT statements.
  language: script
  entry: rw-alter check
  # A changed file may alter a sink that an unchanged one creates, so whole folders are checked.
  pass_filenames: false
  # Deleting a file, or changing rw-alter.properties, can break the others too.
  always_run: true
  # A run that passes may still have warnings and unverified statements.
  verbose: true
