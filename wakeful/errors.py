"""Errors that a user can fix. Each message is one line that gives the cause and the fix."""


class WakefulError(Exception):
    """The base of every error that the command line prints without a traceback."""


class AudioFileError(WakefulError):
    """A recording cannot be read."""


class DeviceError(WakefulError):
    """A microphone or loudspeaker cannot be used."""


class NoMicrophoneError(DeviceError):
    """This machine has no microphone at all, or no PortAudio to reach one."""


class NoPortAudioError(NoMicrophoneError):
    """The library through which all devices are reached is not installed."""


class ServiceError(WakefulError):
    """The daemon cannot be started, reached or installed."""


class NotRunningError(ServiceError):
    """No daemon runs for this user."""


class ConfigError(WakefulError):
    """A config or intents file is wrong."""


class ModelError(WakefulError):
    """A model is missing, damaged or of the wrong kind."""


class InputError(WakefulError):
    """An argument, text or data folder is unusable, or past a stated limit."""


class ActionError(WakefulError):
    """An action failed or ran out of time."""
