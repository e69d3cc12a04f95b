"""What depends on the machine: the settings file, paths and downloads."""
