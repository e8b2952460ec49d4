"""Installed as etc/jupyter/voila.py, for the Voila inside JupyterLab. A voila.json overrules it."""

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.VoilaConfiguration.template = "dicelab"
# For a notebook that names a kernel from another computer, and no language.
c.VoilaConfiguration.language_kernel_mapping = {"": "python3"}
