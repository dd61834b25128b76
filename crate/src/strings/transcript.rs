catalogue! {
    abandoned = "this turn was cut short when Harness ended";
    allowed = "allowed once";
    blocked = "a plugin stopped this turn";
    compacted(entries: usize, tokens: &str) = "compacted {entries} entries · ~{tokens} replaced";
    compacted_automatically(entries: usize, tokens: &str) = "context compacted automatically · {entries} entries · ~{tokens} replaced";
    compaction_failed(cause: &str) = "compaction failed: {cause}";
    discarded = "the unfinished reply above was discarded";
    error_connection = "the connection to the model failed";
    error_context_full = "the conversation no longer fits the model, try /compact";
    error_key = "the provider refused the API key";
    error_malformed = "the model's reply could not be read";
    error_other = "the turn failed";
    error_quota = "the account is out of credit";
    error_rate_limit = "the provider is limiting requests";
    error_server = "the provider had an error";
    error_timeout = "the model stopped answering";
    interrupted = "interrupted";
    more_lines(count: usize) = "… {count} more lines";
    output_limit = "the reply reached the model's output limit";
    rejected = "rejected";
    retrying(cause: &str, attempt: &str, delay: &str) = "{cause} · retry {attempt} in {delay}";
}
