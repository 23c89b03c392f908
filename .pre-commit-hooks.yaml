- id: rw-alter
  name: rw-alter
  description: Check RisingWave's ALTER SINK and ALTER FRAGMENT statements.
  language: script
  entry: rw-alter check
  files: (?i)(\.(p|pg)?sql(\.j2)?|(^|/)rw-alter\.properties)$
  # A changed file may alter a sink that an unchanged one creates, so whole folders are checked.
  pass_filenames: false
