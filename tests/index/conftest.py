from tests.cli.conftest import a_class  # noqa: F401
