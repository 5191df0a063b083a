//! Files on disk: safe saving, settings and recovery.
