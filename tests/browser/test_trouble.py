"""Lost kernels, dropped connections, and pages that share a server."""

import pytest
from playwright.sync_api import expect
from servers import serve, wait_until

LOSE_THE_MODELS_ONCE = """history.state || addEventListener("DOMContentLoaded", () => {
  for (const each of document.querySelectorAll(".output script")) {
    each.text = each.text.replace('"model_id": "', '"model_id": "lost');
  }
})"""
SEND_CODE = """async ([kernel, code]) => {
  const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernel}/channels`);
  const message = (msg_type, content) => JSON.stringify({
    header: { msg_id: msg_type, msg_type, session: "test", version: "5.3" },
    parent_header: {}, metadata: {}, channel: "shell", content,
  });
  await new Promise((opened) => (socket.onopen = opened));
  socket.send(message("execute_request", { code, silent: false }));
  socket.send(message("kernel_info_request", {}));
  await new Promise((done) => {
    socket.onmessage = ({ data }) => data.includes("kernel_info_reply") && done();
  });
}"""


@pytest.mark.parametrize(
    ("name", "presses", "carry_on"),
    [
        (
            "cross-country",
            ["Draw names and start", "Play a round", "Push"],
            "Carry on with my race",
        ),
        ("risk", ["29:40", "Steady", "30:20", "30:20"], "Bring back my results"),
    ],
)
def test_a_killed_kernel_is_announced_and_nothing_is_lost(new_tab, server, name, presses, carry_on):
    tab = new_tab(name)
    expect(tab.button(carry_on)).to_be_hidden()
    before = tab.press(*presses).kept
    server.kernels()[tab.kernel_id].kill()
    expect(tab.page.get_by_role("alert")).to_contain_text("This page has stopped")
    assert tab.kept == before
    with tab.page.expect_navigation():
        tab.button("Reload").click()
    assert tab.ready().press(carry_on).kept == before


def test_tapping_on_after_a_reload_loses_nothing(new_tab):
    tab = new_tab("averages")
    for rolls in ("20", "18"):
        tab.press(rolls).page.reload()
        tab.ready()
    expect(tab.press("Bring back my results").says("That makes 2.")).to_be_visible()
    expect(tab.button("Bring back my results")).to_be_hidden()


def test_a_dropped_connection_is_announced(new_tab):
    with serve("dicelab", "present") as brief:
        tab = new_tab().open(brief.page("time"))
    expect(tab.page.get_by_role("alert")).to_contain_text("start dicelab again")
    tab.faults = [fault for fault in tab.faults if fault.startswith("Another host")]


def test_a_page_whose_widgets_gave_up_loads_again(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(LOSE_THE_MODELS_ONCE)
    tab.page.goto(server.page("time"))
    expect(tab.press("+40 s Out of breath").says("= 30:40")).to_be_visible()


def test_a_page_whose_kernel_went_before_it_connected_loads_again(new_tab, server):
    tab = new_tab()
    tab.page.route("**/api/kernels/*", lambda route: route.fulfill(status=404, json={}), times=1)
    tab.page.goto(server.page("time"))
    expect(tab.press("+40 s Out of breath").says("= 30:40")).to_be_visible()


def test_pages_share_nothing_and_give_their_kernels_back(new_tab, server):
    first, second = new_tab("time"), new_tab("time")
    first.press("+40 s Out of breath")
    expect(second.press("+10 s Slipping").says("30:00 + 10 s = 30:10")).to_be_visible()
    kernel = first.kernel_id
    assert kernel in server.kernels()
    first.page.goto("about:blank")
    wait_until(lambda: kernel not in server.kernels())


def test_code_sent_by_the_page_is_not_run(new_tab, tmp_path):
    tab, marker = new_tab("time"), tmp_path / "ran"
    tab.page.evaluate(SEND_CODE, [tab.kernel_id, f"open({str(marker)!r}, 'w')"])
    tab.press("+40 s Out of breath")
    assert not marker.exists()


def test_a_panel_that_is_slow_to_start_still_answers(new_tab, server):
    tab = new_tab()
    # As on a very busy computer, any wait of 2 s or less is over before a panel has loaded.
    tab.page.add_init_script("""{
      const timeout = AbortSignal.timeout.bind(AbortSignal);
      AbortSignal.timeout = (ms) => timeout(ms > 2000 ? ms : 0);
    }""")
    tab.open(server.page("time")).button("+40 s Out of breath").click()
    expect(tab.says("30:00 + 40 s = 30:40")).to_be_visible()
