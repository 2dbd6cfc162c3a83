from concurrent.futures import ThreadPoolExecutor, wait

from blackjack_mania.bridge.base.workers import Workers


def test_a_job_that_ends_at_once_reports_only_after_its_caller_has_returned(qtbot, monkeypatch):
    submit = ThreadPoolExecutor.submit

    def submit_and_finish(pool, job):
        wait([future := submit(pool, job)])
        return future

    monkeypatch.setattr(ThreadPoolExecutor, "submit", submit_and_finish)
    workers, reports = Workers(None), []
    for answer in (1, 2):
        workers.run(lambda answer=answer: answer, lambda done: reports.append(done.result()))
        assert answer not in reports
        qtbot.waitUntil(lambda: not workers.running)
        workers.wait()
    assert reports == [1, 2]
