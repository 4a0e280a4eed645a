"""Runs under Home Assistant's own Python: starts it with only the integrations of its config, and writes a token."""

import asyncio
import sys
from datetime import timedelta
from pathlib import Path

from homeassistant import bootstrap, runner
from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN


async def main(folder):
    # The defaults include analytics and discovery, and recovery mode would listen on every interface.
    bootstrap.DEFAULT_INTEGRATIONS.clear()
    bootstrap.CRITICAL_INTEGRATIONS.clear()
    hass = await bootstrap.async_setup_hass(runner.RuntimeConfig(str(folder), skip_pip=True))
    if not (folder / "token").exists():
        from homeassistant.components.http.config import async_get_and_load_store

        # Left on trial, the loopback address would give way to the default after five minutes.
        await (await async_get_and_load_store(hass)).async_promote_pending()
        user = await hass.auth.async_create_user("Wakeful", group_ids=[GROUP_ID_ADMIN])
        lasting = await hass.auth.async_create_refresh_token(
            user, None, "Wakeful", None, TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, timedelta(days=1)
        )
        await asyncio.to_thread((folder / "token").write_text, hass.auth.async_create_access_token(lasting))
    return await hass.async_run()


if __name__ == "__main__":
    sys.exit(asyncio.run(main(Path(sys.argv[1]))))
