#include "app/confinement/linux/supervisor.h"

#include "app/confinement/linux/call_filter.h"
#include "app/confinement/linux/call_monitor.h"
#include "app/confinement/linux/file_rules.h"
#include "app/confinement/linux/process_group.h"

#include <QDataStream>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcessEnvironment>

#include <fcntl.h>
#include <linux/capability.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>

namespace nq {

namespace {

template <class SomeOrder, class Visit>
void forEachField(SomeOrder& order, Visit visit) {
    auto& child = order.child;
    visit(child.command, child.workingFolder, child.ownFolder, child.readable, child.environment,
          child.confined, child.watchesFiles, order.scratchFolder, order.streams.input,
          order.streams.output, order.streams.errors);
}

int openFile(const QString& path, int flags) {
    return open(QFile::encodeName(path).constData(), flags | O_CLOEXEC);
}

/// A message with room for one descriptor.
struct Parcel {
    Parcel() {
        message.msg_iov = &content;
        message.msg_iovlen = 1;
        message.msg_control = control.data();
        message.msg_controllen = control.size();
    }
    Parcel(const Parcel&) = delete;
    Parcel& operator=(const Parcel&) = delete;

    std::array<char, 512> text{};
    iovec content{text.data(), text.size() - 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr message{};
};

void sendDescriptor(int channel, int descriptor) {
    Parcel parcel;
    cmsghdr* header = CMSG_FIRSTHDR(&parcel.message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof descriptor);
    std::memcpy(CMSG_DATA(header), &descriptor, sizeof descriptor);
    sendmsg(channel, &parcel.message, 0);
}

/// The descriptor on which the child's system calls arrive, if any, or else why it did not start.
/// Returns once the child has become the program.
int awaitStart(int channel) {
    int descriptor = -1;
    for (;;) {
        Parcel parcel;
        if (recvmsg(channel, &parcel.message, MSG_CMSG_CLOEXEC) <= 0)
            return descriptor;
        if (const cmsghdr* header = CMSG_FIRSTHDR(&parcel.message))
            std::memcpy(&descriptor, CMSG_DATA(header), sizeof descriptor);
        else
            report(Report::Failed, parcel.text.data());
    }
}

void setLimits() {
    // Processor time is the last resort, for when the supervisor itself is killed.
    for (const auto& [resource, most] : {std::pair(RLIMIT_CORE, rlim_t{0}),
                                         {RLIMIT_FSIZE, Child::mostOnDisk},
                                         {RLIMIT_NOFILE, 1024},
                                         {RLIMIT_CPU, 300}}) {
        const rlimit both{most, most};
        setrlimit(resource, &both);
    }
    // Older AddressSanitizers cannot start under the widest address randomisation.
    personality(ADDR_NO_RANDOMIZE);
}

bool dropPrivileges() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> nothing{};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_capset, &header, nothing.data()) == 0;
}

/// In the form that execve takes.
class WordList {
public:
    explicit WordList(const QStringList& words) {
        for (const QString& word : words)
            pointers_.push_back(words_.emplace_back(word.toUtf8()).data());
        pointers_.push_back(nullptr);
    }
    char* const* data() const { return pointers_.data(); }

private:
    QByteArrayList words_;
    std::vector<char*> pointers_;
};

QStringList environmentOf(const Child& child) {
    QProcessEnvironment variables =
        child.confined ? QProcessEnvironment() : QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : child.environment.asKeyValueRange())
        variables.insert(name, value);
    return variables.toStringList();
}

[[noreturn]] void becomeProgram(const Order& order, int input, int channel) {
    const Child& child = order.child;
    const auto require = [channel](bool worked, const QString& what) {
        if (worked)
            return;
        const QByteArray cause = (what + ": " + qt_error_string(errno)).toUtf8();
        send(channel, cause.constData(), cause.size(), 0);
        _exit(127);
    };
    require(setsid() > 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0, "setsid");
    sigset_t noSignals;
    sigemptyset(&noSignals);
    sigprocmask(SIG_SETMASK, &noSignals, nullptr);
    for (int number = 1; number < NSIG; ++number)
        std::signal(number, SIG_DFL);
    for (const QString& name : QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System))
        fcntl(name.toInt(), F_SETFD, FD_CLOEXEC);
    require(dup2(input, 0) == 0 &&
                dup2(openFile(order.streams.output, O_WRONLY | O_APPEND), 1) == 1 &&
                dup2(openFile(order.streams.errors, O_WRONLY | O_APPEND), 2) == 2 &&
                chdir(QFile::encodeName(child.workingFolder).constData()) == 0,
            child.workingFolder);
    setLimits();
    const WordList arguments(child.command);
    const WordList environment(environmentOf(child));
    if (child.confined) {
        const bool ownsSharedMemory = child.watchesFiles && takeOwnSharedMemory(child);
        require(dropPrivileges(), "capset");
        require(restrictFiles(child, order.streams, ownsSharedMemory), "Landlock");
        const int calls = filterCalls(child.watchesFiles);
        require(calls >= 0, "seccomp");
        sendDescriptor(channel, calls);
        close(calls);
    }
    execve(arguments.data()[0], arguments.data(), environment.data());
    require(false, child.command.first());
    _exit(127);
}

qint64 sizeOnDisk(const QString& folder) {
    namespace fs = std::filesystem;
    // So that many small files count too.
    constexpr qint64 leastPerFile = 64 << 10;
    qint64 size = 0;
    std::error_code ignored;
    for (fs::recursive_directory_iterator
             at(QFile::encodeName(folder).toStdString(),
                fs::directory_options::skip_permission_denied, ignored),
         end;
         at != end && size <= Child::mostOnDisk; at.increment(ignored)) {
        const bool isFile = fs::is_regular_file(at->symlink_status(ignored));
        size += std::max(leastPerFile, isFile ? static_cast<qint64>(at->file_size(ignored)) : 0);
    }
    return size;
}

class Supervisor {
public:
    Supervisor(const Child& child, pid_t first, int input, int calls, int signalSource)
        : child_(child), group_(first),
          monitor_(child, group_, input, calls), sources_{{{0, POLLIN},
                                                           {signalSource, POLLIN},
                                                           {calls, POLLIN}}} {}

    void watch() {
        constexpr int tickMs = 40;
        QElapsedTimer sinceTick;
        sinceTick.start();
        while (!end_) {
            poll(sources_.data(), sources_.size(), tickMs);
            if (sources_[0].revents != 0)
                end_ = Child::End::Stopped;
            else if (sources_[1].revents != 0)
                takeSignal();
            else if ((sources_[2].revents & POLLIN) != 0 && !monitor_.answerCall())
                end_ = Child::End::Threads;
            if (!end_ && sinceTick.hasExpired(tickMs))
                measure(sinceTick.restart());
        }
        group_.end();
        report(Report::Ended, qToUnderlying(end_.value_or(Child::End::Stopped)));
    }

private:
    void takeSignal() {
        signalfd_siginfo received{};
        if (read(sources_[1].fd, &received, sizeof received) <= 0 ||
            received.ssi_signo != SIGCHLD) {
            end_ = Child::End::Stopped;
        } else if (const std::optional<siginfo_t> exit = group_.reap()) {
            report(Report::ExitCode, exit->si_status);
            end_ = exit->si_code == CLD_EXITED  ? Child::End::Exited
                   : exit->si_status == SIGXFSZ ? Child::End::Disk
                                                : Child::End::Crashed;
        }
    }

    void measure(qint64 elapsedMs) {
        const ProcessGroup::Usage usage = group_.usage();
        if (usage.workedMs > workedMs_)
            report(Report::Worked, usage.workedMs - std::exchange(workedMs_, usage.workedMs));
        if (!usage.isAwake)
            report(Report::Waited, elapsedMs);
        if (usage.memory > Child::mostMemory)
            end_ = Child::End::Memory;
        else if (usage.threads > Child::mostThreads)
            end_ = Child::End::Threads;
        else if (sizeOnDisk(child_.ownFolder) + usage.unlinkedBytes > Child::mostOnDisk)
            end_ = Child::End::Disk;
    }

    const Child& child_;
    ProcessGroup group_;
    CallMonitor monitor_;
    /// Our own input, signals, and the child's system calls.
    std::array<pollfd, 3> sources_;
    std::optional<Child::End> end_;
    qint64 workedMs_ = 0;
};

} // namespace

QString Order::toText() const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    forEachField(*this, [&](const auto&... fields) { (stream << ... << fields); });
    return bytes.toBase64();
}

Order Order::fromText(const QByteArray& text) {
    Order order;
    QDataStream stream(QByteArray::fromBase64(text));
    forEachField(order, [&](auto&... fields) { (stream >> ... >> fields); });
    return order;
}

void report(Report kind, const QJsonValue& value) {
    const QByteArray line =
        QJsonDocument(QJsonArray{qToUnderlying(kind), value}).toJson(QJsonDocument::Compact) + '\n';
    [[maybe_unused]] const ssize_t lostIfNobodyReads = write(1, line.constData(), line.size());
}

int holdFolder(const QString& folder) {
    const int handle = openFile(folder, O_RDONLY | O_DIRECTORY);
    flock(handle, LOCK_SH);
    return handle;
}

void supervise(const Order& order) {
    holdFolder(order.scratchFolder);
    // Out of reach of the terminal's Ctrl+C, and the heir of whatever the child orphans.
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t taken;
    sigemptyset(&taken);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&taken, number);
    sigprocmask(SIG_BLOCK, &taken, nullptr);

    const int input = openFile(order.streams.input, O_RDONLY);
    std::array<int, 2> channel{};
    const bool hasChannel =
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, channel.data()) == 0;
    const pid_t first = hasChannel ? fork() : -1;
    if (first < 0)
        return report(Report::Failed, qt_error_string(errno));
    if (first == 0)
        becomeProgram(order, input, channel[1]);
    close(channel[1]);
    // The child's rule for /proc/self holds only while the kernel remembers that folder.
    openFile(QStringLiteral("/proc/%1").arg(first), O_PATH);
    Supervisor(order.child, first, input, awaitStart(channel[0]), signalfd(-1, &taken, SFD_CLOEXEC))
        .watch();
}

} // namespace nq
