from tests.studio.museum import museum_folder  # noqa: F401
