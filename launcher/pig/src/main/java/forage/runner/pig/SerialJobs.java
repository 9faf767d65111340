package forage.runner.pig;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.apache.hadoop.security.Credentials;

/**
 * Local MapReduce, one job at a time. Pig reaches a task's counters through one static field, so
 * jobs that overlap in a JVM lose counts. Hadoop finds this provider as a service, before its own.
 */
public final class SerialJobs extends ClientProtocolProvider {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  @Override
  public ClientProtocol create(Configuration conf) throws IOException {
    conf.setInt(MRJobConfig.NUM_MAPS, 1);
    return new LocalJobRunner(conf) {
      @Override
      public JobStatus submitJob(JobID job, String folder, Credentials credentials)
          throws IOException {
        JobStatus status = super.submitJob(job, folder, credentials);
        while (!status.isJobComplete()) {
          LockSupport.parkNanos(POLL_NANOS);
          status = getJobStatus(job);
        }
        return status;
      }
    };
  }

  @Override
  public ClientProtocol create(InetSocketAddress address, Configuration conf) throws IOException {
    return create(conf);
  }

  @Override
  public void close(ClientProtocol client) {}
}
