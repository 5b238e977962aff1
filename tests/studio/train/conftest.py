from tests.studio.museum import museum, museum_folder, opened  # noqa: F401
