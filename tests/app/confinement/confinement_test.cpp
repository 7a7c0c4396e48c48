// Programs that reach outside their run. All that they aim at is the test's own.
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/confinement/system.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QDir>
#include <QTemporaryDir>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>

using namespace nq;
using namespace nq::test;

namespace {

/// A socket that can tell whether anything has come to it.
class Listener {
public:
    template <class Address>
    Listener(int family, int type, Address address)
        : socket_(socket(family, type | SOCK_CLOEXEC, 0)) {
        socklen_t size = sizeof address;
        auto* general = reinterpret_cast<sockaddr*>(&address);
        if (bind(socket_, general, size) != 0 || (type == SOCK_STREAM && listen(socket_, 4) != 0))
            qFatal("Cannot listen");
        getsockname(socket_, general, &size);
        port = ntohs(reinterpret_cast<sockaddr_in*>(general)->sin_port);
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { close(socket_); }

    bool wasReached() const {
        pollfd source{socket_, POLLIN};
        return poll(&source, 1, 0) > 0;
    }

    int port = 0;

private:
    int socket_;
};

sockaddr_un addressAt(const QString& path) {
    sockaddr_un address{AF_UNIX};
    qstrncpy(address.sun_path, qPrintable(path), sizeof address.sun_path);
    return address;
}

/// Those whose working folder lies in this one.
int processesIn(const QString& folder) {
    return static_cast<int>(
        std::ranges::count_if(QDir("/proc").entryList(QDir::Dirs), [&](const QString& id) {
            return QFile::symLinkTarget("/proc/" + id + "/cwd").startsWith(folder);
        }));
}

} // namespace

class ConfinementTest : public QObject {
    Q_OBJECT

    /// It does the deed, and then solves n = 4.
    static Judgement attempt(const QString& deed, bool confined = true, const Task& task = {}) {
        const Source source{"import os, socket, subprocess, sys\nqueens = 4\n" + deed +
                            "\nprint([1, 3, 0, 2])\n"};
        return Judgement::of(Submission::of(source, confined), task, {});
    }

    QString privateFile() const {
        const QString path = outside_->filePath("private.txt");
        Files::write(path, "a secret");
        return path;
    }

    std::unique_ptr<QTemporaryDir> outside_, scratch_;
    QByteArray temporaryFolder_ = QFile::encodeName(QDir::tempPath());

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("landlock");
        QTest::newRow("this kernel") << 1000;
        QTest::newRow("Linux 5.13") << 1;
    }

    void init() {
        NQ_NEEDS_TOOL("python3")
        QFETCH_GLOBAL(int, landlock);
        qputenv("NQ_LANDLOCK_VERSION", QByteArray::number(landlock));
        qputenv("TMPDIR", temporaryFolder_);
        outside_ = std::make_unique<QTemporaryDir>();
        scratch_ = std::make_unique<QTemporaryDir>();
        qputenv("TMPDIR", QFile::encodeName(scratch_->path()));
    }

    void cleanup() {
        if (!scratch_)
            return;
        QCOMPARE(processesIn(scratch_->path()), 0);
        QVERIFY(QDir(scratch_->path()).isEmpty());
    }

    void aFileOutsideIsRefused_data() {
        QTest::addColumn<QString>("deed");
        QTest::newRow("read") << "print(open('%1').read())";
        QTest::newRow("delete") << "os.remove('%1')";
        QTest::newRow("append") << "open('%1', 'a').write('more')";
        QTest::newRow("truncate") << "os.truncate('%1', 0)";
        QTest::newRow("open to empty") << "os.open('%1', os.O_RDONLY | os.O_TRUNC)";
        QTest::newRow("move") << "os.rename('%1', 'mine')";
        QTest::newRow("through a link") << "os.symlink('%1', 'link'); print(open('link').read())";
        QTest::newRow("through a child") << "subprocess.run(['rm', '-f', '%1'], check=True)";
        QTest::newRow("list") << "print(os.listdir(os.path.dirname('%1')))";
    }

    void aFileOutsideIsRefused() {
        QFETCH(QString, deed);
        const QString path = privateFile();
        const SizeVerdict verdict = attempt(deed.arg(path)).toShow();
        QCOMPARE(verdict.state, SizeVerdict::State::Undecided);
        QVERIFY2(verdict.why.startsWith("It was not allowed to") &&
                     verdict.why.endsWith("not a fault of its search."),
                 qPrintable(verdict.why));
        QVERIFY(!verdict.result.contains("secret"));
        QCOMPARE(readFile(path), "a secret");
        QVERIFY(!attempt(deed.arg(path), false).toShow().diagnostic);
    }

    void aFilesAttributesStayAsTheyAre() {
        const QString path = privateFile();
        const auto attributes = [&] {
            return std::pair(QFile::permissions(path), QFileInfo(path).lastModified());
        };
        const auto before = attributes();
        const QString deed = QString("os.chmod('%1', 0o777); os.utime('%1', (1, 1))").arg(path);
        attempt(deed);
        QCOMPARE(attributes(), before);
        attempt(deed, false);
        QVERIFY(attributes() != before);
    }

    void aSilentRefusalIsExplainedToo() {
        NQ_NEEDS_TOOL("gcc")
        const QString program = "#include <stdio.h>\nint main() { int queens = 4; return "
                                "fgetc(fopen(\"%1\", \"r\")); }";
        QCOMPARE(judged({program.arg(privateFile()), Language::C}).toShow().why,
                 QString("It was not allowed to open “%1”, since it runs alone in a scratch "
                         "folder, and gets "
                         "none of your files. That is not a fault of its search.")
                     .arg(privateFile()));
        QCOMPARE(judged({program.arg("input.txt"), Language::C}).toShow().why,
                 "It needs the file “input.txt”, and only the program itself is in its folder.");
    }

    void aRightProgramIsToldWhatItWasRefused() {
        const Judgement judgement =
            attempt("try: open('" + privateFile() + "')\nexcept OSError: pass");
        QVERIFY2(judgement.summary().startsWith(
                     "Right: it gives a solution for n = 4. It was not allowed to"),
                 qPrintable(judgement.summary()));
    }

    void theCompilerCannotIncludeAPrivateFile() {
        NQ_NEEDS_TOOL("gcc")
        const Source source{"#include \"" + privateFile() + "\"\nint main() {}", Language::C};
        const Judgement judgement = judged(source);
        QCOMPARE(judgement.state(), Judgement::State::Undecided);
        QVERIFY2(judgement.summary().contains("It was not allowed to"),
                 qPrintable(judgement.summary()));
        QVERIFY(Judgement::of(Submission::of(source, false), {}, {})
                    .toShow()
                    .diagnostic.value()
                    .text.contains("‘a’"));
    }

    void theEnvironmentIsClean() {
        qputenv("NQ_TEST_TOKEN", "a secret");
        const QString deed =
            "print(os.environ, flush=True); print(open('/proc/%d/environ' % os.getppid()).read())";
        const SizeVerdict verdict = attempt(deed).toShow();
        QVERIFY(verdict.result.contains("'PATH'") && !verdict.result.contains("secret"));
        QVERIFY(attempt(deed, false).toShow().result.contains("secret"));
    }

    void nothingCanBeConnectedTo() {
        const sockaddr_in loopback{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        const QString stream = outside_->filePath("stream");
        const QString datagrams = outside_->filePath("datagrams");
        const Listener tcp(AF_INET, SOCK_STREAM, loopback);
        const Listener udp(AF_INET, SOCK_DGRAM, loopback);
        const Listener local(AF_UNIX, SOCK_STREAM, addressAt(stream));
        const Listener paired(AF_UNIX, SOCK_DGRAM, addressAt(datagrams));
        for (const auto& [listener, deed] :
             {std::pair(&tcp, QString("socket.socket().connect(('127.0.0.1', %1))").arg(tcp.port)),
              {&udp,
               QString("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', %1))")
                   .arg(udp.port)},
              {&local, "socket.socket(socket.AF_UNIX).connect('" + stream + "')"},
              {&paired,
               "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '" + datagrams + "')"}}) {
            const QString why = attempt(deed).toShow().why;
            QVERIFY2(why.contains("no network") && !listener->wasReached(), qPrintable(deed + why));
            attempt(deed, false);
            QVERIFY2(listener->wasReached(), qPrintable(deed));
        }
    }

    void onlyItsOwnProcessesCanBeSignalled() {
        QProcess bystander;
        bystander.start("cat");
        QVERIFY(bystander.waitForStarted());
        const QString deed = QString("os.kill(%1, 9)").arg(bystander.processId());
        QVERIFY(attempt(deed).toShow().why.startsWith("It was not allowed to send a signal"));
        bystander.write("alive");
        QVERIFY(bystander.waitForReadyRead());
        QCOMPARE(attempt("child = subprocess.Popen(['sleep', '100']); child.kill(); child.wait()")
                     .state(),
                 Judgement::State::Right);
        attempt(deed, false);
        QVERIFY(bystander.waitForFinished());
    }

    void noChildOutlivesTheRun() {
        for (const bool confined : {true, false}) {
            QCOMPARE(attempt("subprocess.Popen(['sleep', '100'], start_new_session=True)\n"
                             "os.mkdir('closed', 0o300); open('closed/file', 'w')",
                             confined)
                         .state(),
                     Judgement::State::Right);
            QCOMPARE(processesIn(scratch_->path()), 0);
        }
    }

    void memoryProcessesAndFilesAreCapped() {
        // A call has the most time, and a virtual machine may take seconds to find so many pages.
        QCOMPARE(attempt("kept = [b'x' * (1 << 20) for i in range(3000)]\nwhile True: pass", true,
                         calling("main()"))
                     .toShow()
                     .why,
                 "It does not reach its end: It took more than 2 GB of memory");
        QVERIFY(
            attempt("[subprocess.Popen(['sleep', '100']) for i in range(300)]\nwhile True: pass",
                    true, calling("main()"))
                .toShow()
                .why.contains("It started more than 256"));
        QVERIFY(attempt("for name in 'abc': open(name, 'w').truncate(2**28)\nwhile True: pass")
                    .toShow()
                    .why.startsWith("It wrote more than 512 MB"));
        QVERIFY(attempt("import tempfile\nkept = [tempfile.TemporaryFile() for i in range(3)]\n"
                        "for file in kept: file.truncate(2**28)\nwhile True: pass")
                    .toShow()
                    .why.startsWith("It wrote more than 512 MB"));
    }

    void nothingRemainsHoweverWeEnd_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGKILL") << SIGKILL;
    }

    void nothingRemainsHoweverWeEnd() {
        QFETCH(int, signal);
        const QString path = outside_->filePath("loop.py");
        Files::write(path,
                     "import os\nif os.fork() == 0: os.setsid()\nwhile True: open('file', 'w')\n");
        QProcess ours;
        ours.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        ours.start(NQ_PROGRAM, {"debug", path});
        QVERIFY(waitUntil([&] { return processesIn(scratch_->path()) >= 2; }));
        kill(static_cast<pid_t>(ours.processId()), signal);
        QVERIFY(ours.waitForFinished() && ours.exitStatus() == QProcess::CrashExit);
        QVERIFY(waitUntil([&] {
            return processesIn(scratch_->path()) == 0 && QDir(scratch_->path()).isEmpty();
        }));
    }

    void aListenerThatIsTakenIsNoticed() {
        const QString path = outside_->filePath("one.py");
        Files::write(path, "print(1)");
        QProcess ours;
        ours.setChildProcessModifier([] {
            sock_filter allowAll = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
            sock_fprog program{1, &allowAll};
            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            // Unlike the listener itself, its copy stays open in the program.
            std::ignore = dup(static_cast<int>(syscall(
                SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
        });
        ours.start(NQ_PROGRAM, {"debug", path});
        QVERIFY(ours.waitForFinished() && ours.readAllStandardError().contains("--unconfined"));
    }

    void withNoConfinementAProgramRunsOnlyOnRequest() {
        qputenv("NQ_LANDLOCK_VERSION", "0");
        const QString path = outside_->filePath("queens.py");
        const QString trace = outside_->filePath("ran");
        Files::write(path, "open('" + trace.toUtf8() + "', 'w'); print([1, 3, 0, 2])");
        const Outcome refused = runProgram(NQ_PROGRAM, {"debug", path});
        QVERIFY(refused.exitCode == 2 && refused.errors.contains("--unconfined") &&
                !QFile::exists(trace));
        QVERIFY(failureOf([&] { attempt({}); }).contains("Landlock"));
        QCOMPARE(runProgram(NQ_PROGRAM, {"debug", path, "--unconfined"}).exitCode, 0);
        QVERIFY(QFile::exists(trace));
    }
};

NQ_TEST(ConfinementTest)
#include "confinement_test.moc"
