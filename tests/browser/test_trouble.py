"""Lost kernels, dropped connections, and pages that share a server."""

import pytest
from playwright.sync_api import expect
from servers import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.jupyter]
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


def test_a_page_that_keeps_nothing_says_that_it_has_stopped_and_waits(new_tab, server):
    tab = new_tab("odds")
    server.kernels()[tab.kernel_id].kill()
    expect(tab.page.get_by_role("alert")).to_contain_text("This page has stopped. Reload the page.")
    with tab.page.expect_event("load"):
        tab.button("Reload").click()
    expect(tab.ready().press("Simulate 10").says("10 simulated trials")).to_be_visible()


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
